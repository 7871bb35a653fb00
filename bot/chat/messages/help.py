"""How to play the game that a server plays, on one screen, with the rest a press away."""

from bot.chat.messages import board, policy
from bot.chat.messages.controls import Button
from bot.chat.messages.message import Abilities, Message, embed
from bot.chat.messages.verdicts import BONUS, EMOJI, PANGRAM
from bot.game.kinds import HONEYCOMB
from bot.game.kinds.kind import Kind
from bot.game.modes import MODES, BonusRule, Mode
from bot.game.verdicts import Verdict
from bot.languages import LANGUAGES
from bot.service.servers.settings import Status
from bot.translation import mark, spoken, tr


class MoreHelpButton(Button, action="more-help", label=mark("More")):
    pass


def how_to_play(
    status: Status | None, abilities: Abilities, host: policy.Host, *, in_server: bool
) -> Message:
    """`status` is None wherever there is no daily, and the game is then a player's own."""
    kind, mode, bonus = _game(status)
    coming = status.server.next_kind(kind) if status else kind
    card = embed(
        kind.emoji + " " + tr("How to play"),
        tr("Make words of **4 or more letters** that use the **center letter**.")
        + " "
        + kind.rule
        + f" {tr(coming.wording.next_up)}" * (coming is not kind),
        LANGUAGES[spoken()].how_to_type,
        tr("A word scores its length, or 1 if it has four letters.")
        + " "
        + tr(kind.wording.scoring)
        + " "
        + (tr("Rare words only break ties.") if bonus == "tiebreak" else tr("Rare words score too.")),
    )
    if status:
        heading, how = board.mode_in_brief(mode), board.how_to_guess(mode, abilities, is_private=True)
        how = how if status.live or status.next_post_at else tr("The daily puzzle is paused for now.")
        commands = tr(
            "**/puzzle** · today's letters\n"
            "**/hints** · what is left\n"
            "**/leaderboard** · who leads\n"
            "**/match** · a live game, right now\n**/practice** · a puzzle of your own"
        )
        card.add_field(name=heading, value=f"{how}\n\n{commands}")
    else:
        daily = (
            tr("**/match** is a live game with friends. An admin can start a daily one with **/setup**.")
            if in_server
            else tr("A server that adds me gets one a day.")
        )
        how = tr("**/practice** starts one. Press **Guess**, or type words in a direct message to me.")
        card.add_field(name=tr("Your puzzle"), value=f"{how} {daily}")
    card.set_footer(text=policy.contact_line(host, is_markdown=False))
    return Message(None, card, [MoreHelpButton(), policy.button(host)])


def more(status: Status | None, abilities: Abilities, *, is_admin: bool) -> Message:
    (kind, mode, _), server = _game(status), status and status.server
    wrong = tr("a wrong letter") if kind.reuses_tiles else tr("a wrong letter, or a tile twice")
    pangram = tr("pangram") if kind.reuses_tiles else tr("nine-letter word")
    scored, found, no_center = EMOJI[Verdict.SCORED], EMOJI[Verdict.ALREADY_FOUND], EMOJI[Verdict.NO_CENTER]
    has_limit = server and server.word_limit and mode.shares_words
    reactions = {
        f"{scored} {tr('scored')} · {PANGRAM} {pangram} · {BONUS} {tr('rare word')}": True,
        f"{found} {tr('already found')} · {EMOJI[Verdict.NOT_A_WORD]} {tr('not in the list')}": True,
        f"{no_center} {tr('no center letter')} · {EMOJI[Verdict.TOO_SHORT]} {tr('too short')}": True,
        f"{EMOJI[Verdict.WRONG_LETTERS]} {wrong}": True,
        f"{EMOJI[Verdict.PLURAL]} {tr('a plural')}": not kind.takes_plurals,
        f"{EMOJI[Verdict.OVER_LIMIT]} {tr('at your word limit')}": has_limit,
        f"{EMOJI[Verdict.AFTER_SHOW_ALL]} " + tr("right, but after a solver's Show all"): server,
    }
    commands = {
        tr("**/clue** · a nudge toward a word"): not server or server.clues,
        tr("**/play** · tap the letters on a web page"): abilities.has_web_board,
        tr("**/challenge** · set one for the others"): server and server.challenges,
        tr("**/stats** · your par and badges"): True,
        tr("**/season show** · the season's table"): server and server.has_season,
        tr("**/yesterday** · the last answers"): server,
        tr("**/archive** · play past puzzles"): server,
        tr("**/remind** · a DM if you haven't played"): server,
        tr("**/companion** · newspaper hints"): True,
        tr("Solvers: /solve /wheel /pattern /anagram /boxed /grid"): True,
        "/guess /progress /define /best /my-data": True,
        tr("Admins: /setup /settings /words /scores /season /matches /status"): is_admin,
    }
    league = " " + tr(
        "A week's **score** is your best five days, each out of 100. **Par** is your usual "
        "day. Harder puzzles count extra in both."
    )
    card = embed(
        kind.emoji + " " + tr("More to know"), tr("**Queen Bee** is every word.") + league * bool(server)
    )
    for name, lines in (tr("Marks"), reactions), (tr("Commands"), commands):
        card.add_field(
            name=name, value="\n".join(line for line, applies in lines.items() if applies), inline=False
        )
    return Message(embed=card)


def _game(status: Status | None) -> tuple[Kind, Mode, BonusRule]:
    """The rules of today's puzzle, or else of the next."""
    if status is None:
        return HONEYCOMB, MODES["solo"], "points"
    if status.live:
        return status.live.puzzle.kind, status.live.traits, status.live.bonus
    return status.server.next_kind(None), MODES[status.server.mode], status.server.bonus
