"""What a channel hears of other players' guesses. Never a word."""

from bot.chat.messages import text
from bot.chat.messages.verdicts import PANGRAM
from bot.game.quiet import Importance
from bot.game.ranks import GENIUS, QUEEN_BEE, RANKS
from bot.service.play.scoring import Outcome
from bot.translation import listed, tr, trn

_FIRST_ANNOUNCED_RANK = RANKS.index("Nice")
_FIRST_ANNOUNCED_METER_RANK = RANKS.index("Amazing")  # below it, the first player's ranks say the same


def lines(outcome: Outcome) -> list[tuple[Importance, str]]:
    """What the guess brought its player and the server, if that is news."""
    news = []
    if line := of_guess(outcome):
        queen = Importance.TOP if outcome.round.traits.shares_words else Importance.RARE
        news.append((queen if _new_rank(outcome) == QUEEN_BEE else Importance.MINOR, line))
    if outcome.meter and outcome.meter.rank > max(outcome.meter_rank_before, _FIRST_ANNOUNCED_METER_RANK - 1):
        importance = {QUEEN_BEE: Importance.TOP, GENIUS: Importance.USEFUL}
        news.append((importance.get(outcome.meter.rank, Importance.MINOR), _of_meter(outcome)))
    return news


def of_guess(outcome: Outcome) -> str | None:
    """A line on the rank or the pangrams that the guess brought, if it brought any."""
    round_, name, rank = outcome.round, outcome.guess.name, _new_rank(outcome)
    if round_.traits.shares_words:
        return (
            tr("👑 **Queen Bee!** {name} found the last word.", name=text.plain(name))
            if rank == QUEEN_BEE
            else None
        )
    pangrams = sum(round_.puzzle.is_pangram(word) for word in outcome.new_words if round_.points(word))
    found = trn("found a pangram", "found {count} pangrams", pangrams)
    deeds = [found] * bool(pangrams) + [tr("reached **{rank}**", rank=tr(RANKS[rank]))] * (
        rank >= _FIRST_ANNOUNCED_RANK
    )
    emoji = "👑" if rank == QUEEN_BEE else PANGRAM if pangrams else "🐝"
    # Translators: a player, and what they did: "found a pangram and reached Genius".
    return f"{emoji} " + tr("{name} {deeds}!", name=text.plain(name), deeds=listed(deeds)) if deeds else None


def _new_rank(outcome: Outcome) -> int:
    return outcome.progress.rank if outcome.progress.rank > outcome.rank_before else 0


def _of_meter(outcome: Outcome) -> str:
    assert outcome.meter
    if outcome.meter.rank == QUEEN_BEE:
        return tr(
            "👑 **Queen Bee, together!** {name} found the server's last word. Your own puzzle stays open.",
            name=text.plain(outcome.guess.name),
        )
    left = text.word_count(len(outcome.meter.left))
    return tr(
        "🍯 Together you reached **{rank}**, with {left} that nobody has yet.",
        rank=tr(RANKS[outcome.meter.rank]),
        left=left,
    )


def bulletin(lines: list[str]) -> str:
    return text.clip(lines, 800, "\n")
