"""What a channel hears of other players' guesses. Never a word."""

from bot.chat.messages import text
from bot.chat.messages.verdicts import PANGRAM
from bot.game.ranks import QUEEN_BEE, RANKS
from bot.service.scoring import Outcome

_FIRST_ANNOUNCED_RANK = RANKS.index("Nice")


def of_guess(outcome: Outcome) -> str | None:
    """A line on the rank or the pangrams that the guess brought, if it brought any."""
    name = text.plain(outcome.guess.name)
    rank = outcome.progress.rank if outcome.progress.rank > outcome.rank_before else 0
    if outcome.round.traits.shares_words:
        return f"👑 **Queen Bee!** {name} found the last word." if rank == QUEEN_BEE else None
    pangrams = sum(map(outcome.round.puzzle.is_pangram, outcome.new_words))
    deeds = [f"found {'a pangram' if pangrams == 1 else f'{pangrams} pangrams'}"] if pangrams else []
    if rank >= _FIRST_ANNOUNCED_RANK:
        deeds.append(f"reached **{RANKS[rank]}**")
    mark = "👑" if rank == QUEEN_BEE else PANGRAM if pangrams else "🐝"
    return f"{mark} {name} {' and '.join(deeds)}!" if deeds else None


def bulletin(lines: list[str]) -> str:
    return text.clip(lines, 800, "\n")
