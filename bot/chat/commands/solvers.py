"""The honeycomb and wheel solvers. A page's buttons carry the query, and each page solves it afresh."""

import asyncio
from collections.abc import Callable
from typing import TypeVar

from discord import app_commands

from bot.chat.answering import answer
from bot.chat.client import Action, Interaction
from bot.chat.views import solutions
from bot.chat.views.message import Message, note_on, page_buttons
from bot.engine import PATTERN_HELP, Honeycomb, InputError, Wheel
from bot.service import solving

_LONGEST_PATTERN = 80  # it has to fit a button's id

T = TypeVar("T")
Letters = app_commands.Range[str, 1, 300]
Center = app_commands.Range[str, 1, 10]


async def _solve(interaction: Interaction, query: Callable[[solving.Solver], T]) -> T:
    bot, user_id = interaction.client, interaction.user.id
    if not bot.solver_throttle.admit(user_id, bot.now()):
        raise InputError("That's a lot of solving for one minute. Please try again shortly.")
    solver = await solving.solver_for(bot.database, interaction.guild_id, user_id, bot.now())
    async with bot.solver_turn:  # more threads would only take the interpreter from the game
        return await asyncio.to_thread(query, solver)


@app_commands.command(description="Solve any honeycomb")
@app_commands.describe(
    letters="Seven letters, the center first", center="The center, if it isn't the first letter"
)
async def solve(interaction: Interaction, letters: Letters, center: Center | None = None) -> None:
    await _honeycomb_page(interaction, letters, center, "0")


async def _honeycomb_page(interaction: Interaction, letters: str, center: str | None, page: str) -> None:
    async def work() -> Message:
        honeycomb = Honeycomb.parse(letters, center)
        shown = await _solve(
            interaction, lambda solver: solutions.solution(honeycomb, solver.honeycomb(honeycomb), int(page))
        )
        buttons = page_buttons(shown.number, shown.total, "solve", honeycomb.letters, honeycomb.center)
        return Message(None, shown.embed, buttons)

    await answer(interaction, work())


@app_commands.command(description="Solve any word wheel, or unscramble letters")
@app_commands.describe(
    letters="All the letters, up to 64; ? is a blank",
    center="The letter that every word must have",
    min_length="The shortest word; 4 by default",
    pattern=PATTERN_HELP,
    plurals="False leaves out plurals in -s",
)
async def wheel(
    interaction: Interaction,
    letters: Letters,
    center: Center | None = None,
    min_length: app_commands.Range[int, 1, 64] = 4,
    pattern: app_commands.Range[str, 1, _LONGEST_PATTERN] | None = None,
    plurals: bool = True,
) -> None:
    await answer(
        interaction, _wheel_page(interaction, letters, center, min_length, pattern or "", plurals, 0)
    )


async def _turn_wheel_page(
    interaction: Interaction, letters: str, center: str, min_length: str, plurals: str, page: str
) -> None:
    pattern = note_on(interaction.message)
    work = _wheel_page(
        interaction, letters, center or None, int(min_length), pattern, plurals == "1", int(page)
    )
    await answer(interaction, work)


async def _wheel_page(
    interaction: Interaction,
    letters: str,
    center: str | None,
    min_length: int,
    pattern: str,
    plurals: bool,
    page: int,
) -> Message:
    tiles = Wheel.parse(letters, center)
    shown = await _solve(
        interaction,
        lambda solver: solutions.solution(tiles, solver.wheel(tiles, min_length, pattern, plurals), page),
    )
    query = tiles.letters, tiles.center or "", min_length, int(plurals)
    return Message(None, shown.embed, page_buttons(shown.number, shown.total, "wheel", *query, note=pattern))


@app_commands.command(description="The honeycombs that score highest")
@app_commands.describe(top="How many; 10 by default", allow_s="Let S in, which daily puzzles never do")
async def best(
    interaction: Interaction, top: app_commands.Range[int, 1, 25] = 10, allow_s: bool = False
) -> None:
    async def work() -> Message:
        return Message(
            embed=await _solve(interaction, lambda _: solutions.best(solving.ranking(allow_s=allow_s), top))
        )

    await answer(interaction, work())


COMMANDS = [solve, wheel, best]
ACTIONS: dict[str, Action] = {"solve": _honeycomb_page, "wheel": _turn_wheel_page}
