"""The honeycombs that score highest."""

from bot.chat.messages import text
from bot.chat.messages.message import Message, embed
from bot.engine import Honeycomb
from bot.service.solvers.solving import Best


def best(ranked: Best, top: int) -> Message:
    lines = []
    for place, each in ranked.leaders[:top]:
        honeycomb = Honeycomb(each.center, each.letters.replace(each.center, ""))
        lines.append(
            f"{text.place(place)} "
            f"{text.letters(honeycomb.center, honeycomb.outer)}\n"
            f"**{text.count(each.points, 'point')}** · "
            f"{text.count(each.word_count, 'word')} · 🌟 {each.pangram_count}"
        )
    lead = f"Of all {ranked.out_of:,}, counting rare words too."
    return Message(embed=embed("🍯 The best honeycombs", lead, "\n".join(lines)))
