"""The channel's recap of a closed daily."""

from collections import defaultdict

import discord

from bot.chat.messages import featured, honors, text
from bot.chat.messages.buttons import MissedButton, PingButton, StandingsButton
from bot.chat.messages.controls import Button
from bot.chat.messages.message import Message, embed
from bot.chat.messages.scores import LeadersButton
from bot.chat.messages.word_lists import by_finder, marked, overview, with_finders
from bot.game.rounds import Round
from bot.service.play.views import RoundView
from bot.service.scores.honors import Honors

_EMBED_LIMIT, _DESCRIPTION_LIMIT = 6000, 4096
_BONUS_ROOM = 500
_HELD_BACK = f"{text.HELD_BACK} It then shows under **What did I miss?**"
_PAUSED = "⏸️ The daily puzzle is paused, so no new one follows for now. `/practice` is always open."


def is_recap_of(message: discord.Message, round_: Round) -> bool:
    """Whether a message of the bot's is that round's recap, going by its button."""
    return any((button.day, button.page) == (round_.day, None) for button in MissedButton.on_message(message))


def recap(view: RoundView, earned: Honors) -> Message:
    title = f"📖 Answers · {text.day_name(view.round.day)}"
    sections = honors.sections(view, earned)
    if view.server and view.server.paused and view.server.last_day == view.round.day:
        sections.append(("Paused", _PAUSED))
    head = "\n\n".join(
        filter(None, [overview(view), featured.highlights(view), _HELD_BACK * view.holds_back])
    )
    elsewhere = text.length(title + "".join(heading + lines for heading, lines in sections))
    room = min(_DESCRIPTION_LIMIT, _EMBED_LIMIT - elsewhere) - text.length(head) - 2
    card = embed(title, head, _all_words(view, earned, room))
    for heading, lines in sections:
        card.add_field(name=heading, value=lines, inline=False)
    return Message(None, card, _buttons(view, earned))


def _buttons(view: RoundView, earned: Honors) -> list[Button]:
    """With a crown, Leaderboard opens the week or month that was crowned, however late it is pressed."""
    leaders = [
        LeadersButton(
            period="last_week" if period == "week" else "last_month", ended=earned.last_days[period]
        )
        for period, entries in earned.champions.items()
        if entries
    ] or [LeadersButton()]
    buttons = [MissedButton(view.round.day), leaders[0], *(each.labeled("The month") for each in leaders[1:])]
    if view.player_count > 1:
        buttons.append(StandingsButton(view.round.id))
    return [*buttons, PingButton()] if view.server and view.server.ping_role_id else buttons


def _all_words(view: RoundView, earned: Honors, room: int) -> str:
    """Every word, with its finders' names where those fit. Bonus words are the first to be cut."""
    found = set(featured.finders(view))
    missed = marked(view.printable_answers - found, view)
    ending = [f"**Nobody found**\n{text.clip(missed, room - 200)}"] if missed else []
    room -= sum(text.length(each) + 2 for each in ending)
    if view.round.traits.shares_words:
        named = "\n".join(f"**{name}**: {', '.join(words)}" for name, words in by_finder(view))
        blocks = [named] if text.length(named) <= room else _counted(found, view, room)
    else:
        needed = sum(text.length(each) + 2 for each in with_finders(found & view.answers, view))
        alone, words = _found_alone(view, earned, room - needed - 200)
        blocks = [*_counted(found - words, view, room - text.length(alone) - 2), alone]
    return "\n\n".join(filter(None, blocks + ending))


def _counted(words: set[str], view: RoundView, room: int) -> list[str]:
    required, bonus = with_finders(words & view.answers, view), with_finders(words - view.answers, view)
    heading = "Found, and by how many" if view.round.counts_finders and view.player_count > 1 else "Found"
    blocks = [f"**{heading}**\n{text.clip(required, room - 100)}"] if required else []
    left = min(room - sum(map(text.length, blocks)) - 30, _BONUS_ROOM)
    return [*blocks, f"**Bonus words**\n{text.clip(bonus, left)}"] if bonus else blocks


def _found_alone(view: RoundView, earned: Honors, room: int) -> tuple[str, set[str]]:
    """Who alone found which words, for as many players as fit, and those words."""
    names, words = honors.finder_names(view, earned), defaultdict(set)
    for word, finders in featured.finders(view).items():
        finder = view.found_words[word].first_finder_id
        if finders == 1 and finder in names and featured.may_feature(word, view):
            words[finder].add(word)
    block, shown = "**Only one player found**", set[str]()
    for finder, own in sorted(words.items(), key=lambda item: (-len(item[1] & view.answers), min(item[1]))):
        line = f"\n**{names[finder]}**: {', '.join(marked(own, view))}"
        if text.length(block + line) <= room:
            block, shown = block + line, shown | own
    return block if shown else "", shown
