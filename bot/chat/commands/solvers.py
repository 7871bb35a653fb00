"""The honeycomb and wheel solvers. A page's buttons carry the query, and each page solves it afresh."""

import asyncio
from collections.abc import Callable

from discord import app_commands

from bot.chat.client import Interaction, PangramBot
from bot.chat.commands.feature import Feature, anywhere, on, replies
from bot.chat.messages import solutions
from bot.chat.messages.message import Message, PageCount
from bot.chat.messages.solutions import SolvePageButton, WheelPageButton
from bot.engine import PATTERN_HELP, Honeycomb, InputError, Wheel
from bot.runtime.throttle import Throttle
from bot.service import solving

QUERIES_A_MINUTE = 60  # by one user
_LONGEST_PATTERN = 80  # it has to fit a button's id

Letters = app_commands.Range[str, 1, 300]
Center = app_commands.Range[str, 1, 10]


class Solvers(Feature):
    def __init__(self, bot: PangramBot) -> None:
        super().__init__(bot)
        self._throttle, self._turn = Throttle(QUERIES_A_MINUTE, 60), asyncio.Lock()

    @app_commands.command(description="Solve any honeycomb")
    @app_commands.describe(
        letters="Seven letters, the center first", center="The center, if it isn't the first letter"
    )
    @anywhere
    @replies()
    async def solve(
        self, interaction: Interaction, letters: Letters, center: Center | None = None
    ) -> Message:
        return await self._honeycomb_page(interaction, Honeycomb.parse(letters, center), 0)

    @on(SolvePageButton)
    @replies()
    async def turn_honeycomb_page(self, interaction: Interaction, button: SolvePageButton) -> Message:
        return await self._honeycomb_page(
            interaction, Honeycomb.parse(button.letters, button.center), button.page
        )

    @app_commands.command(description="Solve any word wheel, or unscramble letters")
    @app_commands.describe(
        letters="All the letters, up to 64; ? is a blank",
        center="The letter that every word must have",
        min_length="The shortest word; 4 by default",
        pattern=PATTERN_HELP,
        plurals="False leaves out plurals in -s",
    )
    @anywhere
    @replies()
    async def wheel(
        self,
        interaction: Interaction,
        letters: Letters,
        center: Center | None = None,
        min_length: app_commands.Range[int, 1, 64] = 4,
        pattern: app_commands.Range[str, 1, _LONGEST_PATTERN] | None = None,
        plurals: bool = True,
    ) -> Message:
        return await self._wheel_page(
            interaction, Wheel.parse(letters, center), min_length, pattern or "", plurals, 0
        )

    @on(WheelPageButton)
    @replies()
    async def turn_wheel_page(self, interaction: Interaction, button: WheelPageButton) -> Message:
        wheel, (count,) = (
            Wheel.parse(button.letters, button.center),
            PageCount.on_message(interaction.message),
        )
        return await self._wheel_page(
            interaction, wheel, button.min_length, count.note, button.plurals, button.page
        )

    @app_commands.command(description="The honeycombs that score highest")
    @app_commands.describe(top="How many; 10 by default", allow_s="Let S in, which daily puzzles never do")
    @anywhere
    @replies()
    async def best(
        self, interaction: Interaction, top: app_commands.Range[int, 1, 25] = 10, allow_s: bool = False
    ) -> Message:
        return await self._solve(interaction, lambda _: solutions.best(solving.ranking(allow_s=allow_s), top))

    async def _honeycomb_page(self, interaction: Interaction, honeycomb: Honeycomb, page: int) -> Message:
        return await self._solve(
            interaction, lambda solver: solutions.honeycomb(honeycomb, solver.honeycomb(honeycomb), page)
        )

    async def _wheel_page(
        self, interaction: Interaction, wheel: Wheel, min_length: int, pattern: str, plurals: bool, page: int
    ) -> Message:
        options = min_length, pattern, plurals
        return await self._solve(
            interaction, lambda solver: solutions.wheel(wheel, *options, solver.wheel(wheel, *options), page)
        )

    async def _solve(self, interaction: Interaction, query: Callable[[solving.Solver], Message]) -> Message:
        user_id = interaction.user.id
        if not self._throttle.admit(user_id, self.now()):
            raise InputError("That's a lot of solving for one minute. Please try again shortly.")
        solver = await solving.solver_for(self.database, interaction.guild_id, user_id, self.now())
        async with self._turn:  # more threads would only take the interpreter from the game
            return await asyncio.to_thread(query, solver)
