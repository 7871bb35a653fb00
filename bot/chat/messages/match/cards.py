"""The message that shows a match in each of its stages.

Whatever goes out of date, such as a countdown or the live table, is in a card's content. So once the next
card is posted, the old one only has to lose its content and its buttons.
"""

from datetime import datetime

import discord

from bot.chat.messages import board, featured, text
from bot.chat.messages.buttons import GuessButton, in_rows
from bot.chat.messages.controls import Button
from bot.chat.messages.match import table
from bot.chat.messages.match.buttons import (
    JoinButton,
    LeaveButton,
    MatchTableButton,
    PlayMatchButton,
    RematchButton,
    StartMatchButton,
)
from bot.chat.messages.message import Abilities, Message, embed
from bot.game.formats.match.match import LAST_CALL, Ending, Match, Rules, Stage
from bot.game.formats.match.table import SIDES, members
from bot.languages import LANGUAGES
from bot.service.matches.views import MatchView
from bot.service.play.views import RoundView
from bot.translation import mark, spoken, tr, trc, trn

_WHY_ENDED = {
    Ending.LAPSED: mark("Nobody came, so this match was not played."),
    Ending.STOPPED: mark("An admin stopped this match, so it changes no rating."),
    Ending.DESERTED: mark("Nobody has scored for three rounds, so this match ended early."),
    Ending.OUTAGE: mark("I was cut off for too long, so this match ended early."),
    Ending.NO_CHANNEL: mark("Discord wouldn't let me post this match or open its thread, so it ended early."),
}
_NAMES_ROOM = 1000


def card(view: MatchView, abilities: Abilities, now: datetime) -> Message:
    if view.match.stage is Stage.OVER:
        return _podium(view, view.round) if view.round else _called_off(view.match)
    if view.match.stage is Stage.LOBBY:
        return _lobby(view, abilities)
    if view.round is None:
        return _get_ready(view, abilities)
    if view.match.stage is Stage.COUNTDOWN:
        return _results(view, view.round, abilities)
    return _round(view, view.round, abilities, now)


def short_card(view: MatchView, abilities: Abilities, now: datetime) -> Message:
    """A round's card with no picture and, where words are typed, no buttons."""
    whole, is_typed = (
        card(view, abilities, now),
        view.match.rules.traits.takes_typed and abilities.reads_messages,
    )
    return Message(whole.content, buttons=[] if is_typed else whole.buttons)


def pinged(view: MatchView) -> discord.AllowedMentions:
    """Only a planned lobby's role and, as the match begins, its players."""
    mentions = discord.AllowedMentions.none()
    if view.match.stage is Stage.LOBBY and view.ping_role_id:
        mentions.roles = [discord.Object(view.ping_role_id)]
    elif view.match.stage is Stage.COUNTDOWN and view.round is None:
        mentions.users = [discord.Object(seat.user_id) for seat in view.table.seats if seat.user_id > 0]
    return mentions


def is_copy_of(message: discord.Message, draft: Message) -> bool:
    """Whether a message of the bot's has the card's title and its first button."""
    titles = [each.title for each in message.embeds]
    first = draft.buttons[0]
    assert draft.embed and isinstance(first, Button)
    return titles == [draft.embed.title] and any(
        each.custom_id == first.custom_id for each in first.on_message(message)
    )


def in_brief(rules: Rules) -> str:
    """Such as "3 rounds of 3 minutes · hive · teams"."""
    parts = [
        tr(
            "{rounds} of {minutes}",
            rounds=text.round_count(rules.rounds),
            minutes=text.minute_count(rules.minutes),
        ),
        tr(rules.mode),
    ]
    parts += [tr("teams")] * rules.teams + [tr(rules.kind.wording.many)] * (rules.puzzle != Rules().puzzle)
    return _in_language(" · ".join(parts), rules)


def _in_language(title: str, rules: Rules) -> str:
    return text.in_language(title, LANGUAGES[rules.language or spoken()])


def _countdown(match: Match) -> str:
    assert match.due_at
    return discord.utils.format_dt(match.due_at, "R")


def _how_to_play(rules: Rules, abilities: Abilities) -> str:
    if not rules.traits.takes_typed:
        if abilities.has_web_board:
            return tr("Everyone has every word. Press **Play on the web** or **Guess** to play in private.")
        return tr("Everyone has every word. Press **Guess** to play in private.")
    way = (
        tr("**Type words** as fast as you can.")
        if abilities.reads_messages
        else tr("Press **Guess**, or @mention me.")
    )
    return f"{way} " + tr("Each scores for whoever is first.")


def _on_the_web(match: Match, abilities: Abilities) -> dict[Button, bool]:
    return {PlayMatchButton(match.id): abilities.has_web_board and not match.rules.traits.takes_typed}


def _names(names: list[str]) -> str:
    return text.clip(names, _NAMES_ROOM)


def _lobby(view: MatchView, abilities: Abilities) -> Message:
    match, seats = view.match, view.table.seats
    if match.planned_for:
        news = f"<@&{view.ping_role_id}> " * bool(view.ping_role_id) + tr(
            "Game night! It starts {from_now}.", from_now=_countdown(match)
        )
    else:
        news = tr(
            "Who's in? It starts {from_now}, or when the host presses **Start**.", from_now=_countdown(match)
        )
    alone = ("\n-# " + tr("Alone, it is a sprint against your own best.")) * view.is_sprint
    where = tr("It is played in the thread under this message.") if match.gets_own_thread else None
    lobby = embed(tr("⚡ Match"), f"{in_brief(match.rules)}\n{_how_to_play(match.rules, abilities)}", where)
    host = trc("of a match", "host")
    names = [text.player(seat.name) + f" ({host})" * seat.is_host for seat in seats]
    lobby.add_field(name=tr("Players: {number}", number=len(seats)), value=_names(names) or tr("Nobody yet"))
    buttons: dict[Button, bool] = dict.fromkeys(
        (JoinButton(match.id), StartMatchButton(match.id), LeaveButton(match.id)), True
    )
    return Message(news + alone, lobby, in_rows(buttons | _on_the_web(match, abilities)))


def _called_off(match: Match) -> Message:
    return Message(
        embed=embed(tr("⚡ Match"), in_brief(match.rules), match.ending and tr(_WHY_ENDED[match.ending]))
    )


def _get_ready(view: MatchView, abilities: Abilities) -> Message:
    match, seats = view.match, view.table.seats
    mentions = " ".join(f"<@{seat.user_id}>" for seat in seats if seat.user_id > 0)
    ready = embed(_in_language(tr("⚡ Get ready"), match.rules), _how_to_play(match.rules, abilities))
    if view.table.has_sides:
        for dot, side, team in zip(table.MARKS, SIDES, members(seats), strict=True):
            ready.add_field(name=f"{dot} {tr(side)}", value=_names([text.player(seat.name) for seat in team]))
        if len(seats) % 2:
            ready.set_footer(text=tr("The smaller side's points are scaled up to the other's size."))
    buttons = in_rows({JoinButton(match.id): True, **_on_the_web(match, abilities)})
    return Message(
        f"{mentions}\n" + tr("Round 1 starts {from_now}.", from_now=_countdown(match)), ready, buttons
    )


def _round(view: MatchView, round_: RoundView, abilities: Abilities, now: datetime) -> Message:
    match, puzzle = view.match, round_.round.puzzle
    is_last_call = now >= round_.round.closes_at - LAST_CALL
    ends = (
        tr("⏰ **Last call!** Ends {from_now}", from_now=_countdown(match))
        if is_last_call
        else "-# " + tr("Ends {from_now}", from_now=_countdown(match))
    )
    left = text.word_count(len(round_.answers))
    if round_.round.traits.shares_words:
        rare = trn(
            "{count} rare word left", "{count} rare words left", len(puzzle.bonus - round_.progress.found)
        )
        left = text.words_left(len(round_.progress.left)) if round_.progress.left else rare
    lines = [
        text.large_letters(puzzle.tiles),
        *table.brief(view.table, view.best),
        f"{ends} · {left}",
    ]
    title = tr("Round {number} of {rounds}", number=match.number, rounds=match.rules.rounds)
    rules = embed(
        text.in_language(f"{puzzle.kind.emoji} {title}", puzzle.language), board.rules(round_.round)
    )
    buttons = {
        GuessButton(round_.round.id): True,
        **_on_the_web(match, abilities),
        MatchTableButton(match.id): len(view.table.seats) > table.BRIEF_LINES,
    }
    return Message("\n".join(lines), rules, in_rows(buttons), board.show_picture(rules, puzzle, puzzle.outer))


def _results(view: MatchView, round_: RoundView, abilities: Abilities) -> Message:
    match, number = view.match, round_.round.number
    standings = (
        "\n".join(table.brief(view.table, view.best))
        if view.is_sprint
        else table.full(view, number if number > 1 else 0)
    )
    results = embed(
        tr("⌛ Round {number} of {rounds} is over", number=number, rounds=match.rules.rounds),
        standings,
        _words(round_),
    )
    buttons = {JoinButton(match.id): True, **_on_the_web(match, abilities), **_all_players(view)}
    return Message(
        tr(
            "Round {number} starts {from_now}. Latecomers can join.",
            number=match.number,
            from_now=_countdown(match),
        ),
        results,
        in_rows(buttons),
    )


def _podium(view: MatchView, round_: RoundView) -> Message:
    match = view.match
    why = _WHY_ENDED.get(match.ending or Ending.PLAYED)
    podium = embed(
        tr("🏆 Podium"), why and tr(why), _verdict(view), None if view.is_sprint else table.full(view)
    )
    podium.add_field(name=tr("Round {number}", number=match.number), value=_words(round_)).set_footer(
        text=table.legend(view.table)
    )
    return Message(None, podium, in_rows({RematchButton(match.id): True, **_all_players(view)}))


def _all_players(view: MatchView) -> dict[Button, bool]:
    return {MatchTableButton(view.match.id): len(view.table.seats) > table.FULL_LINES}


def _verdict(view: MatchView) -> str | None:
    """Who won or, in a sprint, how it compares."""
    winners, is_whole = view.table.winners, view.match.ending is Ending.PLAYED
    if not winners:
        return tr("Nobody scored.")
    if view.is_sprint:
        points = view.table.lines[0].points
        best = (
            tr("Your best is {best}.", best=view.best) if points <= view.best else tr("🎉 That is your best!")
        )
        scored = tr(
            "{name} scored **{points}**.", name=text.player(winners[0].name), points=text.point_count(points)
        )
        return f"{scored} {best * is_whole}"
    if view.match.ending is Ending.STOPPED:
        return None
    names = [text.player(seat.name) for seat in winners]
    if view.table.has_sides:
        names = [tr(side) for side, team in zip(SIDES, members(winners), strict=True) if team]
    return (
        tr("**{name} wins!**", name=names[0])
        if len(names) == 1
        else tr("**A tie:** {list}", list=text.clip(names, 200))
    )


def _words(round_: RoundView) -> str:
    """A closed round's pangram, and some of the words that nobody found."""
    missed = round_.printable_answers - round_.found_words.keys()
    pangrams = missed & round_.round.puzzle.pangrams
    others = sorted(missed - pangrams, key=lambda word: (-len(word), word))
    lines, puzzle = [featured.pangram(round_)], round_.round.puzzle
    if pangrams:
        label = f"🌟 {puzzle.kind.missed_pangrams(len(pangrams))}"
        first, *rest = sorted(pangrams)
        named = text.clip([featured.defined(first, round_), *map(puzzle.spelled, rest)], 300)
        lines = [f"{label}{text.colon()} {named}"]
    found = len(round_.answers & round_.found_words.keys())
    lines.append(
        tr("{found} of {count} words found.", found=found, count=len(round_.answers))
        + (" " + tr("Missed: {list}", list=text.clip(list(map(puzzle.spelled, others)), 70))) * bool(others)
    )
    return "\n".join(filter(None, lines))
