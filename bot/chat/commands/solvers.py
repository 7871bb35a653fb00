"""The honeycomb and wheel solvers. A page's buttons carry the query, and each page solves it afresh."""

from dataclasses import replace
from functools import partial

from discord import app_commands

from bot.chat.client import Interaction, PangramBot
from bot.chat.commands.feature import Feature, anywhere, on, replies
from bot.chat.messages import solutions
from bot.chat.messages.message import Message, PageCount
from bot.chat.messages.solutions import Showing, SolvePageButton, WheelPageButton
from bot.engine import PATTERN_HELP, Honeycomb, Wheel, wheel_notes
from bot.errors import InputError
from bot.game.held_back import HeldBack
from bot.runtime.throttle import Throttle
from bot.runtime.turns import Turns
from bot.service.play import spoilers
from bot.service.solvers import solving
from bot.service.solvers.solving import MOST_BEST, HoneycombQuery, Query, WheelQuery

QUERIES_A_MINUTE = 60  # by one user
_LONGEST_PATTERN = 80  # it has to fit a button's id

Letters = app_commands.Range[str, 1, 300]
Center = app_commands.Range[str, 1, 10]


class Solvers(Feature):
    def __init__(self, bot: PangramBot) -> None:
        super().__init__(bot)
        self._throttle = Throttle(QUERIES_A_MINUTE, 60)
        self._quick_turns, self._slow_turns = Turns(), Turns()  # so that a usual puzzle waits for no huge one

    @app_commands.command(description="Solve any honeycomb")
    @app_commands.describe(
        letters="Seven letters, the center first", center="The center, if it isn't the first letter"
    )
    @anywhere
    @replies()
    async def solve(
        self, interaction: Interaction, letters: Letters, center: Center | None = None
    ) -> Message:
        return await self._page(interaction, HoneycombQuery(Honeycomb.parse(letters, center)))

    @on(SolvePageButton)
    @replies()
    async def turn_honeycomb_page(self, interaction: Interaction, button: SolvePageButton) -> Message:
        query = HoneycombQuery(Honeycomb.parse(button.letters, button.center))
        return await self._page(interaction, query, button.page, button.showing)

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
        page = await self._page(
            interaction, WheelQuery(Wheel.parse(letters, center), min_length, pattern or "", plurals)
        )
        notes = wheel_notes(letters, center, min_length=min_length, pattern=pattern)
        return replace(page, content="\n".join(f"💡 {note}" for note in notes) or None)

    @on(WheelPageButton)
    @replies()
    async def turn_wheel_page(self, interaction: Interaction, button: WheelPageButton) -> Message:
        pattern = "".join(count.note for count in PageCount.on_message(interaction.message))
        query = WheelQuery(
            Wheel.parse(button.letters, button.center), button.min_length, pattern, button.plurals
        )
        return await self._page(interaction, query, button.page, button.showing)

    @app_commands.command(description="The honeycombs that score highest")
    @app_commands.describe(top="How many; 10 by default", allow_s="Let S in, which daily puzzles never do")
    @anywhere
    @replies()
    async def best(
        self, interaction: Interaction, top: app_commands.Range[int, 1, MOST_BEST] = 10, allow_s: bool = False
    ) -> Message:
        self._admit(interaction)
        best = await self._quick_turns.run(interaction.user.id, partial(solving.best, allow_s=allow_s))
        return solutions.best(best, top)

    async def _page(
        self, interaction: Interaction, query: Query, page: int = 0, showing: Showing = "safe"
    ) -> Message:
        self._admit(interaction)
        user_id, turns = interaction.user.id, self._slow_turns if query.is_large else self._quick_turns
        solver = await solving.solver_for(self.bot.services, user_id, interaction.guild_id or 0, query.tiles)
        held = solver.held_back
        if held.contests and showing != "safe" and (showing == "ask" or _predates(interaction, held)):
            return solutions.warning(query)
        solution = await turns.run(
            user_id, partial((solver if showing == "safe" else solver.showing_all()).solve, query)
        )
        spoiled = []
        if showing != "safe":
            spoiled = await spoilers.accept_warning(self.bot.services, held, user_id, solution.words)
        return await turns.run(user_id, partial(solutions.page, query, solution, page, showing, spoiled))

    def _admit(self, interaction: Interaction) -> None:
        if not self._throttle.admit(interaction.user.id, self.now()):
            raise InputError("That's a lot of solving for one minute. Please try again shortly.")


def _predates(interaction: Interaction, held: HeldBack) -> bool:
    """Whether the pressed message is older than an open contest, of which its warning then did not speak."""
    message = interaction.message
    return message is None or any(
        (message.edited_at or message.created_at) < each.round.opens_at for each in held.contests
    )
