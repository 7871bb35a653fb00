"""The controls of a solver's pages. They carry the query, so each press solves it afresh."""

from dataclasses import dataclass, replace
from typing import Literal, Self

import discord

from bot.chat.messages.controls import Button
from bot.chat.messages.menus import Menu
from bot.chat.messages.message import PageCount
from bot.engine.wrong_solver import SolverName
from bot.errors import InputError
from bot.service.solvers.queries import Query, read_code
from bot.translation import tr

# Without what is held back; the warning before they are shown; with them.
Showing = Literal["safe", "ask", "all"]

# An id has 100 characters. What a button has no room for goes into the page count's.
_IN_A_BUTTON, _IN_THE_PAGE_COUNT = 67, 87


class QueryButton(Button, action="query"):
    solver: SolverName
    nudge: int
    page: int
    showing: Showing
    code: str


class PathMenu(Menu, action="path"):
    """A grid's words, to pick one and see its path."""

    page: int
    showing: Showing
    number: int  # tells a message's menus apart


@dataclass(frozen=True)
class Place:
    """Where a player is in a solution."""

    query: Query
    nudge: int = 0  # how many of a word's letters are shown, or 0 for whole words
    page: int = 0
    showing: Showing = "safe"
    drawn: str = ""  # the word whose path is in the picture

    def __post_init__(self) -> None:
        if len(self.query.code) > _IN_A_BUTTON + _IN_THE_PAGE_COUNT:
            raise InputError(
                tr("That is more than my buttons can hold. Please shorten the pattern or the clue.")
            )

    @classmethod
    def of(cls, button: QueryButton, message: discord.Message | None) -> Self:
        rest = "".join(count.note for count in PageCount.on_message(message))
        return cls(read_code(button.solver, button.code + rest), button.nudge, button.page, button.showing)

    @property
    def note(self) -> str:
        """What the message's page count must carry."""
        return self.query.code[_IN_A_BUTTON:]

    def button(self, label: str = "", *, is_main: bool = False) -> QueryButton:
        code = self.query.code[:_IN_A_BUTTON]
        button = QueryButton(self.query.solver, self.nudge, self.page, self.showing, code).labeled(label)
        if is_main:
            button.button.style = discord.ButtonStyle.primary
        return button

    def start(self, *, nudge: int = 0, showing: Showing | None = None) -> "Place":
        """The first page of words, or a nudge."""
        return replace(self, nudge=nudge, page=0, showing=showing or self.showing)
