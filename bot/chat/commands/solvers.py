"""The solvers. A page's buttons carry the query, and each page solves it afresh."""

from dataclasses import replace
from functools import partial

from discord import app_commands

from bot.chat.client import Interaction, PangramBot
from bot.chat.commands.feature import Feature, anywhere, on, replies, with_language
from bot.chat.messages.message import Message
from bot.chat.messages.solvers import best, frame, pages
from bot.chat.messages.solvers.controls import PathMenu, Place, QueryButton
from bot.dictionary.matching import check_has_dictionary, clue_words
from bot.engine import PATTERN_HELP
from bot.engine.anagram import MAX_WORDS, USUAL_WORDS
from bot.engine.grid import USUAL_MIN_LENGTH
from bot.engine.pattern import read_pattern
from bot.engine.reading import Reader
from bot.engine.typed import MAX_MIN_LENGTH, MAX_TYPED_LENGTH
from bot.errors import InputError
from bot.game.held_back import HeldBack
from bot.languages import LANGUAGES
from bot.runtime.throttle import Throttle
from bot.runtime.turns import Turns
from bot.service import lists
from bot.service.play import spoilers
from bot.service.solvers import queries, solving
from bot.service.solvers.solving import MOST_BEST
from bot.translation import mark, spoken, tr

QUERIES_A_MINUTE = 60  # by one user

Letters = app_commands.Range[str, 1, MAX_TYPED_LENGTH]
Center = app_commands.Range[str, 1, 10]
Short = app_commands.Range[str, 1, 80]


class Solvers(Feature):
    def __init__(self, bot: PangramBot) -> None:
        super().__init__(bot)
        self._throttle = Throttle(QUERIES_A_MINUTE, 60)
        self._quick_turns, self._slow_turns = Turns(), Turns()  # so that a usual puzzle waits for no huge one

    @app_commands.command(description=mark("Solve any honeycomb"))
    @app_commands.describe(
        letters=mark("Seven letters, the center first"),
        center=mark("The center, if it isn't the first letter"),
    )
    @with_language
    @anywhere
    @replies()
    async def solve(
        self,
        interaction: Interaction,
        letters: Letters,
        center: Center | None = None,
        language: str | None = None,
    ) -> Message:
        tiles, notes = (await _reader(language)).honeycomb(letters, center)
        return await self._first_page(
            interaction, queries.HoneycombQuery(tiles.center, tiles.outer), notes, language
        )

    @app_commands.command(description=mark("Solve any word wheel, or unscramble letters"))
    @app_commands.describe(
        letters=mark("All the letters, up to 64; ? is a blank"),
        center=mark("The letter that every word must have"),
        min_length=mark("The shortest word; 4 by default"),
        pattern=PATTERN_HELP,
        plurals=mark("False leaves out plurals in -s"),
    )
    @with_language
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
        language: str | None = None,
    ) -> Message:
        tiles, notes = (await _reader(language)).wheel(letters, center, min_length, pattern)
        pattern = read_pattern(pattern, tiles.language) if pattern else ""
        query = queries.WheelQuery(tiles.letters, tiles.center or "", min_length, pattern, plurals)
        return await self._first_page(interaction, query, notes, language)

    @app_commands.command(
        description=mark("Find the word for a crossword or Wordle, from its letters and blanks")
    )
    @app_commands.describe(
        pattern=mark("The letters you have, with ? or _ for each blank: c?o??e?"),
        has=mark("Letters that it must have somewhere, as Wordle's yellow ones"),
        without=mark("Letters that no blank can be, as Wordle's gray ones"),
        clue=mark("A word or two of the clue, to put the words that fit it first"),
    )
    @with_language
    @anywhere
    @replies()
    async def pattern(
        self,
        interaction: Interaction,
        pattern: Letters,
        has: Short | None = None,
        without: Short | None = None,
        clue: Letters | None = None,
        language: str | None = None,
    ) -> Message:
        read, notes = (await _reader(language)).pattern(pattern, has, without)
        if clue:
            check_has_dictionary(read.language)
        query = queries.PatternQuery(
            read.text, read.has, read.without, " ".join(clue_words(clue)) if clue else ""
        )
        return await self._first_page(interaction, query, notes, language)

    @app_commands.command(description=mark("Find anagrams of a word, a name or a phrase"))
    @app_commands.describe(
        letters=mark("A word or a phrase, of up to 30 letters"),
        max_words=mark("The most words in an anagram; 3 by default"),
        include=mark("A word that every anagram must have"),
    )
    @with_language
    @anywhere
    @replies()
    async def anagram(
        self,
        interaction: Interaction,
        letters: Letters,
        max_words: app_commands.Range[int, 1, MAX_WORDS] = USUAL_WORDS,
        include: Short | None = None,
        language: str | None = None,
    ) -> Message:
        read, notes = (await _reader(language)).anagram(letters, include)
        return await self._first_page(
            interaction, queries.AnagramQuery(read.phrase, read.include, max_words), notes, language
        )

    @app_commands.command(description=mark("Get a nudge for Letter Boxed, or solve it"))
    @app_commands.describe(sides=mark("The four sides in turn: vrq wue isl dmo"))
    @with_language
    @anywhere
    @replies()
    async def boxed(self, interaction: Interaction, sides: Letters, language: str | None = None) -> Message:
        box, notes = (await _reader(language)).boxed(sides)
        return await self._first_page(interaction, queries.BoxedQuery(box.letters), notes, language)

    @app_commands.command(
        description=mark("Get a nudge for Boggle, Squaredle or any letter grid, or solve it")
    )
    @app_commands.describe(
        rows=mark("The rows in turn, with . for a hole: pers latg sine ters"),
        min_length=mark("The shortest word; 3 by default"),
        qu=mark("False makes a Q just a Q, and not QU"),
        word=mark("Draw this word's path"),
    )
    @with_language
    @anywhere
    @replies()
    async def grid(
        self,
        interaction: Interaction,
        rows: Letters,
        min_length: app_commands.Range[int, 1, MAX_MIN_LENGTH] = USUAL_MIN_LENGTH,
        qu: bool = True,
        word: Short | None = None,
        language: str | None = None,
    ) -> Message:
        grid, notes = (await _reader(language)).grid(rows, qu=qu)
        query = queries.GridQuery(" ".join(grid.rows), min_length, qu)
        return await self._first_page(interaction, query, notes, language, drawn=word or "")

    @on(QueryButton)
    @replies()
    async def turn_page(self, interaction: Interaction, button: QueryButton) -> Message:
        return await self._page(interaction, Place.of(button, interaction.message))

    @on(PathMenu)
    @replies()
    async def trace(self, interaction: Interaction, menu: PathMenu) -> Message:
        query = Place.of(QueryButton.on_message(interaction.message)[0], interaction.message).query
        return await self._page(interaction, Place(query, 0, menu.page, menu.showing, menu.picked))

    @app_commands.command(description=mark("The honeycombs that score highest"))
    @app_commands.describe(
        top=mark("How many; 10 by default"), allow_s=mark("Let S in, which daily puzzles never do")
    )
    @with_language
    @anywhere
    @replies()
    async def best(
        self,
        interaction: Interaction,
        top: app_commands.Range[int, 1, MOST_BEST] = 10,
        allow_s: bool = False,
        language: str | None = None,
    ) -> Message:
        self._admit(interaction)
        ranked = await self._quick_turns.run(
            interaction.user.id, partial(solving.best, LANGUAGES[language or spoken()], allow_s=allow_s)
        )
        return best.best(ranked, top)

    async def _first_page(
        self,
        interaction: Interaction,
        query: queries.Query,
        notes: list[str],
        language: str | None,
        drawn: str = "",
    ) -> Message:
        query = replace(query, language_code=language or spoken())
        page = await self._page(interaction, Place(query, nudge=int(query.has_nudge), drawn=drawn))
        return replace(page, content="\n".join(f"💡 {note}" for note in notes) or None)

    async def _page(self, interaction: Interaction, place: Place) -> Message:
        self._admit(interaction)
        await lists.load(place.query.language)
        query, user_id, is_safe = place.query, interaction.user.id, place.showing == "safe"
        turns = self._slow_turns if query.is_large else self._quick_turns
        solver = await solving.solver_for(
            self.bot.services, user_id, interaction.guild_id or 0, query.tiles, query.language
        )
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
            raise InputError(tr("That's a lot of solving for one minute. Please try again shortly."))


async def _reader(code: str | None) -> Reader:
    await lists.load(language := LANGUAGES[code or spoken()])
    return Reader(language)


def _predates(interaction: Interaction, held: HeldBack) -> bool:
    """Whether the pressed message is older than an open contest, of which its warning then did not speak."""
    message = interaction.message
    return message is None or any(
        (message.edited_at or message.created_at) < each.round.opens_at for each in held.contests
    )
