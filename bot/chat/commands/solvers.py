"""The solvers. A page's buttons carry the query, and each page solves it afresh."""

from dataclasses import replace
from functools import partial

from discord import app_commands

from bot.chat.client import Interaction, PangramBot
from bot.chat.commands.feature import Feature, anywhere, on, replies
from bot.chat.messages.message import Message
from bot.chat.messages.solvers import best, frame, pages
from bot.chat.messages.solvers.controls import PathMenu, Place, QueryButton
from bot.dictionary.matching import clue_words
from bot.engine import PATTERN_HELP
from bot.engine.anagram import MAX_ANAGRAM_LETTERS, MAX_WORDS, USUAL_WORDS
from bot.engine.grid import USUAL_MIN_LENGTH
from bot.engine.pattern import read_pattern
from bot.engine.reading import Reader
from bot.engine.typed import MAX_MIN_LENGTH, MAX_TYPED_LENGTH
from bot.errors import InputError
from bot.game.held_back import HeldBack
from bot.runtime.throttle import Throttle
from bot.runtime.turns import Turns
from bot.service.play import spoilers
from bot.service.solvers import queries, solving
from bot.service.solvers.solving import MOST_BEST

QUERIES_A_MINUTE = 60  # by one user

Letters = app_commands.Range[str, 1, MAX_TYPED_LENGTH]
Center = app_commands.Range[str, 1, 10]
Short = app_commands.Range[str, 1, 80]

_READER = Reader()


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
        tiles, notes = _READER.honeycomb(letters, center)
        return await self._first_page(interaction, queries.HoneycombQuery(tiles.center, tiles.outer), notes)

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
        pattern: Short | None = None,
        plurals: bool = True,
    ) -> Message:
        tiles, notes = _READER.wheel(letters, center, min_length, pattern)
        pattern = read_pattern(pattern) if pattern else ""
        query = queries.WheelQuery(tiles.letters, tiles.center or "", min_length, pattern, plurals)
        return await self._first_page(interaction, query, notes)

    @app_commands.command(description="Find the word for a crossword or Wordle, from its letters and blanks")
    @app_commands.describe(
        pattern="The letters you have, with ? or _ for each blank: c?o??e?",
        has="Letters that it must have somewhere, as Wordle's yellow ones",
        without="Letters that no blank can be, as Wordle's gray ones",
        clue="A word or two of the clue, to put the words that fit it first",
    )
    @anywhere
    @replies()
    async def pattern(
        self,
        interaction: Interaction,
        pattern: Letters,
        has: Short | None = None,
        without: Short | None = None,
        clue: Letters | None = None,
    ) -> Message:
        read, notes = _READER.pattern(pattern, has, without)
        query = queries.PatternQuery(
            read.text, read.has, read.without, " ".join(clue_words(clue)) if clue else ""
        )
        return await self._first_page(interaction, query, notes)

    @app_commands.command(description="Find anagrams of a word, a name or a phrase")
    @app_commands.describe(
        letters=f"A word or a phrase, of up to {MAX_ANAGRAM_LETTERS} letters",
        max_words=f"The most words in an anagram; {USUAL_WORDS} by default",
        include="A word that every anagram must have",
    )
    @anywhere
    @replies()
    async def anagram(
        self,
        interaction: Interaction,
        letters: Letters,
        max_words: app_commands.Range[int, 1, MAX_WORDS] = USUAL_WORDS,
        include: Short | None = None,
    ) -> Message:
        read, notes = _READER.anagram(letters, include)
        return await self._first_page(
            interaction, queries.AnagramQuery(read.phrase, read.include, max_words), notes
        )

    @app_commands.command(description="Get a nudge for Letter Boxed, or solve it")
    @app_commands.describe(sides="The four sides in turn: vrq wue isl dmo")
    @anywhere
    @replies()
    async def boxed(self, interaction: Interaction, sides: Letters) -> Message:
        box, notes = _READER.boxed(sides)
        return await self._first_page(interaction, queries.BoxedQuery(box.letters), notes)

    @app_commands.command(description="Get a nudge for Boggle, Squaredle or any letter grid, or solve it")
    @app_commands.describe(
        rows="The rows in turn, with . for a hole: pers latg sine ters",
        min_length=f"The shortest word; {USUAL_MIN_LENGTH} by default",
        qu="False makes a Q just a Q, and not QU",
        word="Draw this word's path",
    )
    @anywhere
    @replies()
    async def grid(
        self,
        interaction: Interaction,
        rows: Letters,
        min_length: app_commands.Range[int, 1, MAX_MIN_LENGTH] = USUAL_MIN_LENGTH,
        qu: bool = True,
        word: Short | None = None,
    ) -> Message:
        grid, notes = _READER.grid(rows, qu=qu)
        query = queries.GridQuery(" ".join(grid.rows), min_length, qu)
        return await self._first_page(interaction, query, notes, drawn=word or "")

    @on(QueryButton)
    @replies()
    async def turn_page(self, interaction: Interaction, button: QueryButton) -> Message:
        return await self._page(interaction, Place.of(button, interaction.message))

    @on(PathMenu)
    @replies()
    async def trace(self, interaction: Interaction, menu: PathMenu) -> Message:
        query = Place.of(QueryButton.on_message(interaction.message)[0], interaction.message).query
        return await self._page(interaction, Place(query, 0, menu.page, menu.showing, menu.picked))

    @app_commands.command(description="The honeycombs that score highest")
    @app_commands.describe(top="How many; 10 by default", allow_s="Let S in, which daily puzzles never do")
    @anywhere
    @replies()
    async def best(
        self, interaction: Interaction, top: app_commands.Range[int, 1, MOST_BEST] = 10, allow_s: bool = False
    ) -> Message:
        self._admit(interaction)
        ranked = await self._quick_turns.run(interaction.user.id, partial(solving.best, allow_s=allow_s))
        return best.best(ranked, top)

    async def _first_page(
        self, interaction: Interaction, query: queries.Query, notes: list[str], drawn: str = ""
    ) -> Message:
        page = await self._page(interaction, Place(query, nudge=int(query.has_nudge), drawn=drawn))
        return replace(page, content="\n".join(f"💡 {note}" for note in notes) or None)

    async def _page(self, interaction: Interaction, place: Place) -> Message:
        self._admit(interaction)
        query, user_id, is_safe = place.query, interaction.user.id, place.showing == "safe"
        turns = self._slow_turns if query.is_large else self._quick_turns
        solver = await solving.solver_for(self.bot.services, user_id, interaction.guild_id or 0, query.tiles)
        held = solver.held_back
        if held.contests and not is_safe and (place.showing == "ask" or _predates(interaction, held)):
            return frame.warning(place)
        solution = await turns.run(
            user_id, partial((solver if is_safe else solver.showing_all()).solve, query)
        )
        spoiled = (
            [] if is_safe else await spoilers.accept_warning(self.bot.services, held, user_id, solution.words)
        )
        return await turns.run(user_id, partial(pages.page, place, solution, solver.house, spoiled))

    def _admit(self, interaction: Interaction) -> None:
        if not self._throttle.admit(interaction.user.id, self.now()):
            raise InputError("That's a lot of solving for one minute. Please try again shortly.")


def _predates(interaction: Interaction, held: HeldBack) -> bool:
    """Whether the pressed message is older than an open contest, of which its warning then did not speak."""
    message = interaction.message
    return message is None or any(
        (message.edited_at or message.created_at) < each.round.opens_at for each in held.contests
    )
