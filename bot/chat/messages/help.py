"""How to play the game that a server plays, on one screen, with the rest a press away."""

from bot.chat.messages import board, policy
from bot.chat.messages.controls import Button
from bot.chat.messages.message import Abilities, Message, embed
from bot.chat.messages.verdicts import BONUS, EMOJI, PANGRAM
from bot.game.kinds import HONEYCOMB
from bot.game.kinds.kind import Kind
from bot.game.modes import MODES, BonusRule, Mode
from bot.game.verdicts import Verdict
from bot.service.servers.settings import Status

_MATCH = "**/match** · a live game, right now"


class MoreHelpButton(Button, action="more-help", label="More"):
    pass


def how_to_play(
    status: Status | None, abilities: Abilities, host: policy.Host, *, in_server: bool
) -> Message:
    """`status` is None wherever there is no daily, and the game is then a player's own."""
    kind, mode, bonus = _game(status)
    coming = status.server.next_kind(kind) if status else kind
    card = embed(
        f"{kind.emoji} How to play",
        f"Make words of **4 or more letters** that use the **center letter**. {kind.rule}"
        + (f" Next, a {coming.label.lower()}: {coming.rule.lower()}" if coming is not kind else ""),
        f"A word scores its length, or 1 if it has four letters. A **{kind.pangram_name}** uses every tile, "
        f"for 7 more. Rare words {'only break ties' if bonus == 'tiebreak' else 'score too'}.",
    )
    if status:
        heading, how = board.mode_in_brief(mode), board.how_to_guess(mode, abilities, is_private=True)
        how = how if status.live or status.next_post_at else "The daily puzzle is paused for now."
        commands = "**/puzzle** · today's letters\n**/hints** · what is left\n**/leaderboard** · who leads"
        card.add_field(
            name=heading, value=f"{how}\n\n{commands}\n{_MATCH}\n**/practice** · a puzzle of your own"
        )
    else:
        daily = (
            "**/match** is a live game with friends. An admin can start a daily one with **/setup**."
            if in_server
            else "A server that adds me gets one a day."
        )
        how = f"**/practice** starts one. Press **Guess**, or type words in a direct message to me. {daily}"
        card.add_field(name="Your puzzle", value=how)
    card.set_footer(text=policy.contact_line(host, is_markdown=False))
    return Message(None, card, [MoreHelpButton(), policy.button(host)])


def more(status: Status | None, abilities: Abilities, *, is_admin: bool) -> Message:
    (kind, mode, _), server = _game(status), status and status.server
    twice = "" if kind.reuses_tiles else ", or a tile twice"
    reactions = {
        f"{EMOJI[Verdict.SCORED]} scored · {PANGRAM} {kind.pangram_name} · {BONUS} rare word": True,
        f"{EMOJI[Verdict.ALREADY_FOUND]} already found · {EMOJI[Verdict.NOT_A_WORD]} not in the list": True,
        f"{EMOJI[Verdict.NO_CENTER]} no center letter · {EMOJI[Verdict.TOO_SHORT]} too short": True,
        f"{EMOJI[Verdict.WRONG_LETTERS]} a wrong letter{twice}": True,
        f"{EMOJI[Verdict.PLURAL]} a plural": not kind.takes_plurals,
        f"{EMOJI[Verdict.OVER_LIMIT]} at your word limit": server and server.word_limit and mode.shares_words,
        f"{EMOJI[Verdict.AFTER_SHOW_ALL]} right, but after a solver's Show all": server,
    }
    commands = {
        "**/clue** · a nudge toward a word": not server or server.clues,
        "**/play** · tap the letters on a web page": abilities.has_web_board,
        "**/challenge** · set one for the others": server and server.challenges,
        "**/stats** · your par and badges": True,
        "**/season show** · the season's table": server and server.has_season,
        "**/yesterday** · the last answers": server,
        "**/archive** · play past puzzles": server,
        "**/remind** · a DM if you haven't played": server,
        "**/companion** · newspaper hints": True,
        "Solvers: /solve /wheel /pattern /anagram /boxed /grid": True,
        "/guess /progress /define /best /my-data": True,
        "Admins: /setup /settings /words /scores /season /matches /status": is_admin,
    }
    league = (
        " A week's **score** is your best five days, each out of 100. **Par** is your usual day. "
        "Harder puzzles count extra in both."
    )
    card = embed(f"{kind.emoji} More to know", "**Queen Bee** is every word." + league * bool(server))
    for name, lines in ("Marks", reactions), ("Commands", commands):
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
