"""A round's players, in order."""

from collections import Counter
from functools import partial

from bot import translation
from bot.chat.messages import text
from bot.chat.messages.buttons import StandingsButton
from bot.chat.messages.message import Message, embed, page_buttons
from bot.game.ranks import RANKS
from bot.game.rounds import Round
from bot.service.play.views import STANDINGS_PAGE, RoundView
from bot.storage.standings import Standing
from bot.translation import tr

BOARD_LINES = 5  # however many play, so that a board fits a phone's screen
_FIRST_NOTED_RANK = RANKS.index("Nice")


def line(standing: Standing, round_: Round) -> str:
    who = f"{text.place(standing.place)} {text.player(standing.name)}"
    return " · ".join([who, *details(standing, round_)])


def details(standing: Standing, round_: Round) -> list[str]:
    detail = text.word_count(standing.words) if round_.traits.shares_words else tr(RANKS[standing.rank])
    stars = " " + "🌟" * min(standing.pangrams, 3) if standing.pangrams else ""
    return [f"**{translation.number(standing.points)}**", detail + stars, *notes(standing, round_)]


def place_of(standing: Standing, view: RoundView) -> str:
    return tr("place {place} of {players}", place=standing.place, players=view.player_count)


def notes(standing: Standing, round_: Round) -> list[str]:
    """What stands beside a score: bonus words that break ties, clues, Show all and being the setter."""
    marks = {
        text.unbroken(text.bonus_count(standing.bonus_words)): standing.bonus_words,
        "💡" + text.unbroken(text.clue_count(standing.clued_words)): standing.clued_words,
        "🙈\u00a0" + tr("saw the answers"): standing.has_stopped,
        tr("setter"): standing.user_id == round_.setter_id,
    }
    return [mark for mark, applies in marks.items() if applies]


def standings(view: RoundView) -> str:
    """A few players in full. Of more, the leaders, then two lines on what the others have done."""
    leaders = view.standings[: BOARD_LINES if view.player_count <= BOARD_LINES else BOARD_LINES - 2]
    lines = text.pages((line(each, view.round) for each in leaders), text.FIELD_LIMIT - 250, "\n")[0]
    if others := view.standings[(shown := len(lines)) :]:
        are_all = len(view.standings) == view.player_count
        ranks = "" if view.round.traits.shares_words else _rank_counts(others, are_all=are_all)
        more = text.and_more(view.player_count - shown)
        lines.append(tr("{and_more}, with {ranks}", and_more=more, ranks=ranks) if ranks else more)
        if starred := [text.player(each.name) for each in others if each.pangrams]:
            first, *rest = text.pages(starred, 60)
            lines.append(
                "🌟 "
                + tr("Pangram")
                + f"{text.colon()} {', '.join(first)}{'…' if rest or not are_all else ''}"
            )
    return "\n".join(lines)


def _rank_counts(others: list[Standing], *, are_all: bool) -> str:
    """How many are at each rank. Unless these are all the players, more may be at the lowest one."""
    counts = Counter(each.rank for each in others)
    return ", ".join(
        # Translators: how many players have a rank, as in "3 at Genius". The spaces do not break.
        tr(
            "{count}\u00a0at\u00a0{rank}",
            count=f"{counts[rank]}{'' if are_all or rank > min(counts) else '+'}",
            rank=tr(RANKS[rank]),
        )
        for rank in sorted(counts, reverse=True)
        if rank >= _FIRST_NOTED_RANK
    )


def page(round_: Round, rows: list[Standing], number: int, user_id: int) -> Message:
    lines = [line(each, round_) + " 👈" * (each.user_id == user_id) for each in rows]
    card = embed(
        tr("🏅 Standings"), text.round_name(round_), "\n".join(lines) or tr("Nobody is on this page.")
    )
    pages = -(-rows[0].players // STANDINGS_PAGE) if rows else 1
    return Message(None, card, page_buttons(number, pages, partial(StandingsButton, round_.id)))
