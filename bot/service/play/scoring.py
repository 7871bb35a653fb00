"""Judges a batch of guesses and stores the finds, in one transaction. Only `guesses` calls this."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from datetime import timedelta
from typing import NamedTuple

from bot.game.par import Par
from bot.game.ranks import Progress
from bot.game.rounds import Find, Round
from bot.game.sorting import Sort
from bot.game.typed import MAX_WORD_LENGTH, MAX_WORDS
from bot.game.verdicts import YOU, HouseWords, Judgment, Verdict, judge
from bot.languages import Language
from bot.service.play import match_results
from bot.service.play.guess import Guess
from bot.service.play.hiding import gives_away, may_go, removal_of
from bot.service.play.in_play import RoundInPlay, RoundsInPlay
from bot.storage import boards, finds, names, periods, removals, rounds, servers, words
from bot.storage.database import Connection, Database
from bot.storage.finds import Gain, Result
from bot.storage.removals import Removal

_TELLS_IF_RIGHT = (Verdict.SCORED, Verdict.NOT_A_WORD, Verdict.PLURAL)


@dataclass(frozen=True)
class Outcome:
    guess: Guess
    round: Round
    house: HouseWords
    judgments: list[Judgment]
    new_words: list[str]  # what scored in this very call
    rank_before: int
    progress: Progress  # of the player's team
    meter_rank_before: int = 0
    meter: Progress | None = None  # of the server, in a mode that has a shared meter
    par: Par | None = None
    own_points: int = 0  # which in a hive are fewer than the team's
    passed_par: bool = False  # in this very call
    overtaken: Sequence[Find] = ()  # what scored before, though it was sent after this guess


async def record(database: Database, guesses: Sequence[Guess], in_play: RoundsInPlay) -> list[Outcome | None]:
    """Judge the guesses in the order given. None stands for one whose round was not open to it."""
    async with database.write() as connection:
        await servers.lock(connection, {guess.guild_id for guess in guesses})
        await rounds.lock(connection, {guess.round_id for guess in guesses})
        batch = _Batch(await in_play.take(connection, {(guess.round_id, guess.user_id) for guess in guesses}))
        outcomes = [batch.judge(guess) for guess in guesses]
        await batch.save(connection)
        await _settle_names(
            connection, [each for each in outcomes if each and each.round.format.counts_for_tables]
        )
    in_play.keep(batch.states)
    return outcomes


async def _settle_names(connection: Connection, outcomes: Sequence[Outcome]) -> None:
    """Store the new names of players who scored nothing, and fill in who found a hive's words before."""
    latest = {(each.guess.guild_id, each.guess.user_id): each for each in outcomes if each.guess.renames}
    unsaved = {player: each for player, each in latest.items() if not each.new_words}
    repeats = [
        (outcome, index, (outcome.round.guild_id, judgment.earlier.user_id))
        for outcome in outcomes
        for index, judgment in enumerate(outcome.judgments)
        if judgment.earlier and judgment.earlier.user_id and outcome.round.traits.shares_words
    ]
    if not (unsaved or repeats):
        return
    stored = await names.of_players(connection, {*unsaved, *(finder for _, _, finder in repeats)})
    if new := {
        player: each.guess.name
        for player, each in unsaved.items()
        if stored.get(player, each.guess.name) != each.guess.name
    }:
        await names.change(connection, new)
        for round_id in {unsaved[player].round.id for player in new}:
            await rounds.change(connection, round_id)
    for outcome, index, finder in repeats:
        name = YOU if finder[1] == outcome.guess.user_id else new.get(finder) or stored.get(finder, "")
        outcome.judgments[index] = replace(outcome.judgments[index], finder=name)


@dataclass
class _Scorer:
    """What one player has gained in one round during a batch."""

    guess: Guess  # the one whose name is stored
    new: list[Find] = field(default_factory=list)
    rank: int = 0


@dataclass
class _Batch:
    """The state of the rounds in play, and what the batch has changed so far."""

    states: dict[int, RoundInPlay]  # by round id
    new: list[Find] = field(default_factory=list)
    overtaken: list[Find] = field(default_factory=list)
    scorers: dict[tuple[int, int], _Scorer] = field(default_factory=dict)  # by round and player
    server_ranks: dict[int, int] = field(default_factory=dict)  # of the rounds that changed
    refused: Counter[tuple[int, Language, str]] = field(default_factory=Counter)
    read_through: dict[int, int] = field(default_factory=dict)
    removals: list[Removal] = field(default_factory=list)

    def judge(self, guess: Guess) -> Outcome | None:
        state = self.states.get(guess.round_id)
        if not (
            state and state.round.is_open(guess.sent_at) and state.round.admits(guess.user_id, guess.guild_id)
        ):
            return None
        guess = replace(guess, words=list(map(state.round.puzzle.read, guess.words)))
        team = state.team_of(guess.user_id)
        before, meter_before, known, lost = team.progress, state.meter, len(self.new), len(self.overtaken)
        judgments = [self._judge_word(word, guess, state) for word in dict.fromkeys(guess.words[:MAX_WORDS])]
        stored, progress, meter = self.new[known:], team.progress, state.meter
        if new := [find for find in stored if not find.revealed]:
            self._credit(guess, new, progress.rank)
        if stored:
            self.server_ranks[guess.round_id] = (
                meter.rank if meter else progress.rank * state.round.traits.shares_words
            )
            state.round = _after_find(state.round, progress, guess)
        if guess.channel_id and state.round.guild_id:
            self._note_typed(guess, state.round, state.house)
        new_words, meter_rank = [find.word for find in new], meter_before.rank if meter_before else 0
        par = state.entrants[guess.user_id].par
        points = sum(find.points for find in team.finds.values() if find.user_id == guess.user_id)
        points_before = points - sum(find.points for find in stored)
        passed_par = bool(par and par.is_beaten_by(points) and not par.is_beaten_by(points_before))
        return Outcome(
            guess, state.round, state.house, judgments, new_words, before.rank, progress, meter_rank, meter,
            par=par, own_points=points, passed_par=passed_par, overtaken=self.overtaken[lost:],
        )  # fmt: skip

    def _judge_word(self, word: str, guess: Guess, state: RoundInPlay) -> Judgment:
        round_, house, found = state.round, state.house, state.team_of(guess.user_id).finds
        if round_.match_id and guess.user_id not in state.seated:
            return Judgment(word, Verdict.NOT_PLAYING)
        verdict = judge(word, round_.puzzle, house, found)
        if verdict is Verdict.ALREADY_FOUND and _overtakes(guess, found[word], state):
            self.overtaken.append(found[word])
            verdict = Verdict.SCORED
        if verdict is Verdict.ALREADY_FOUND:
            if found[word].source_id == guess.source_id:  # the same guess again
                again = Verdict.AFTER_SHOW_ALL if found[word].revealed else Verdict.SCORED
                return Judgment(word, again, found[word].points)
            return Judgment(word, verdict, earlier=found[word])
        # At the limit, right and wrong words get one verdict, or others would learn which to take.
        if verdict in _TELLS_IF_RIGHT and round_.is_at_limit(guess.user_id, found.values(), guess.sent_at):
            return Judgment(word, Verdict.OVER_LIMIT)
        if (
            verdict is Verdict.NOT_A_WORD
            and guess.sort is Sort.GUESSES  # a remark's may be chat, which is never stored
            and round_.guild_id
            and len(word) <= MAX_WORD_LENGTH
            and not house.bars(word)
        ):
            self.refused[round_.guild_id, house.language, word] += 1
        if verdict is not Verdict.SCORED:
            return Judgment(word, verdict)
        has_stopped = guess.user_id in state.stopped
        points = 0 if has_stopped else round_.points(word, clued=word in state.entrants[guess.user_id].clued)
        if not (has_stopped and round_.traits.shares_words):  # which would take the word from the others
            team_id = round_.team_of(guess.user_id)
            self.new.append(
                Find(round_.id, team_id, word, points, guess.user_id, guess.source_id, has_stopped)
            )
            state.add_find(self.new[-1])
        return Judgment(word, Verdict.AFTER_SHOW_ALL if has_stopped else verdict, points)

    def _credit(self, guess: Guess, new: list[Find], rank: int) -> None:
        """Note that the player's sums have changed."""
        scorer = self.scorers.setdefault((guess.round_id, guess.user_id), _Scorer(guess))
        scorer.new += new
        scorer.rank = rank
        if guess.renames:
            scorer.guess = guess

    def _sums_of(self, scorer: _Scorer) -> tuple[Result, Gain]:
        """The sums of all that the player has found in the round, and what the batch adds to their totals."""
        guess, state = scorer.guess, self.states[scorer.guess.round_id]
        round_, found = state.round, state.team_of(guess.user_id).finds.values()
        own = [find for find in found if find.user_id == guess.user_id and not find.revealed]
        clued, par, _ = state.entrants[guess.user_id]
        result = result_of(round_, guess.user_id, guess.name, own, scorer.rank, len(clued), par)
        is_first_find = len(own) == len(scorer.new)  # from then on, a clue is counted when it is taken
        gain = Gain(
            round_.guild_id, guess.user_id, guess.name, *_sums(scorer.new, round_),
            clues=len(clued) if is_first_find else 0, last_round=round_.number, renames=guess.renames,
        )  # fmt: skip
        return result, gain

    def _note_typed(self, guess: Guess, round_: Round, house: HouseWords) -> None:
        """Note how far the channel is judged, and that the message must go if it gives an answer away."""
        self.read_through[round_.id] = max(guess.source_id, self.read_through.get(round_.id, 0))
        if may_go(guess, house) and gives_away(guess, round_, house):
            self.removals.append(removal_of(guess))

    async def save(self, connection: Connection) -> None:
        if self.new:
            await self._save_finds(connection)
        if self.refused:
            await words.count_refusals(connection, self.refused)
        if self.read_through:
            await boards.mark_read(connection, self.read_through)
        if self.removals:
            await removals.enqueue(connection, self.removals)

    async def _save_finds(self, connection: Connection) -> None:
        by_id = {round_id: state.round for round_id, state in self.states.items()}
        for find in self.overtaken:
            await finds.take_back(
                connection, find, is_pangram=by_id[find.round_id].puzzle.is_pangram(find.word)
            )
        await finds.add(connection, self.new)
        if counted := [
            find for find in self.new if by_id[find.round_id].counts_finders and not find.revealed
        ]:
            await finds.count_finders(connection, counted)
        sums = list(map(self._sums_of, self.scorers.values()))
        gains = [gain for result, gain in sums if result.guild_id]
        await finds.save_results(connection, [result for result, _ in sums], gains)
        await periods.add_up(
            connection,
            (
                (by_id[id_].guild_id, user_id, period)
                for id_, user_id in self.scorers
                for period in self.states[id_].entrants[user_id].periods
            ),
        )
        await rounds.save_play(connection, [(by_id[id_], rank) for id_, rank in self.server_ranks.items()])
        for round_ in (by_id[id_] for id_ in self.server_ranks):
            if round_.format.ends_when_solved and round_.closed:
                await rounds.close(connection, [round_.id], round_.closes_at)
            if round_.match_id and round_.closed:
                await match_results.settle_if_over(connection, round_.match_id)


def result_of(
    round_: Round,
    user_id: int,
    name: str,
    own: Sequence[Find],
    rank: int,
    clues: int = 0,
    par: Par | None = None,
) -> Result:
    """The sums of a player's finds, of which there is at least one and none is revealed."""
    best, sums = max(own, key=lambda find: find.points), _sums(own, round_)
    counts = round_.format.counts_for_tables
    return Result(
        round_.id, user_id, round_.guild_id if counts else None, round_.day if counts else None,
        name, *sums, clues=clues, share=round_.share_of(sums.points),
        par=par.share if par else None, rank=rank, best_word=best.word, best_points=best.points,
    )  # fmt: skip


def _overtakes(guess: Guess, earlier: Find, state: RoundInPlay) -> bool:
    """Whether Discord stamped the guess before the one that took its word in a match's hive."""
    is_contested = state.round.match_id and state.round.traits.shares_words
    return (
        bool(is_contested)
        and guess.source_id < (earlier.source_id or 0)
        and guess.user_id not in state.stopped
    )


def _after_find(round_: Round, progress: Progress, guess: Guess) -> Round:
    """The round's next version."""
    if round_.format.ends_when_solved and not progress.left:
        round_ = replace(round_, closed=True, closes_at=guess.sent_at + timedelta(milliseconds=1))
    return replace(round_, version=round_.version + 1)


class _Sums(NamedTuple):
    points: int
    words: int
    pangrams: int
    bonus_words: int  # that are counted apart


def _sums(some: Sequence[Find], round_: Round) -> _Sums:
    scoring = [find for find in some if find.points]
    pangrams = sum(round_.puzzle.is_pangram(find.word) for find in scoring)
    return _Sums(sum(find.points for find in scoring), len(scoring), pangrams, len(some) - len(scoring))
