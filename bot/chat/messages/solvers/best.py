"""The honeycombs that score highest."""

from bot.chat.messages import text
from bot.chat.messages.message import Message, embed
from bot.engine import Honeycomb
from bot.service.solvers.solving import Best
from bot.translation import tr


def best(ranked: Best, top: int) -> Message:
    lines = []
    for place, each in ranked.leaders[:top]:
        honeycomb = Honeycomb(each.center, each.letters.replace(each.center, ""), ranked.language)
        lines.append(
            f"{text.place(place)} "
            f"{text.letters(honeycomb.center, honeycomb.outer, ranked.language)}\n"
            f"**{text.point_count(each.points)}** · "
            f"{text.word_count(each.word_count)} · 🌟 {each.pangram_count}"
        )
    lead = tr("Of all {count}, counting rare words too.", count=ranked.out_of)
    return Message(
        embed=embed(
            text.in_language("🍯 " + tr("The best honeycombs"), ranked.language), lead, "\n".join(lines)
        )
    )
