"""Judges guesses and stores the finds. Many servers' guesses share one commit."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from datetime import datetime

from bot.game.ranks import Progress
from bot.game.rounds import Find, Round
from bot.game.typed import MAX_WORDS
from bot.game.verdicts import HouseWords, Judgment, Verdict, judge
from bot.storage import finds, rounds, servers, words
from bot.storage.database import Connection, Database
from bot.storage.finds import Gain, Result

MAX_WORD_LENGTH = 24  # of a server's own words, and of refused words worth counting


@dataclass(frozen=True, slots=True)
class Submission:
    guild_id: int
    user_id: int
    name: str
    words: Sequence[str]
    source_id: int  # the message or interaction; the same one twice scores once
    sent_at: datetime
    channel_id: int | None = None  # set if typed in the channel


@dataclass(frozen=True)
class Outcome:
    round: Round
    house: HouseWords
    judgments: list[Judgment]
    rank_before: int
    progress: Progress
    new_words: list[str]  # what this very call stored


async def record(database: Database, submissions: Sequence[Submission]) -> list[Outcome | None]:
    """Judge in the order given. None stands for a submission sent while no round was open."""
    guild_ids = {submission.guild_id for submission in submissions}
    async with database.write() as connection:
        await servers.lock(connection, guild_ids)
        earliest = min(submission.sent_at for submission in submissions)
        candidates: dict[int, list[Round]] = {guild_id: [] for guild_id in guild_ids}
        for round_ in await rounds.closing_after(connection, guild_ids, earliest):
            candidates[round_.guild_id].append(round_)
        placed = [
            (each, next((r for r in candidates[each.guild_id] if r.is_open(each.sent_at)), None))
            for each in submissions
        ]
        ledger = _Ledger(await words.of_servers(connection, guild_ids))
        ledger.teams = {(r.id, r.team_of(each.user_id)): {} for each, r in placed if r}
        for find in await finds.of_teams(connection, ledger.teams):
            ledger.teams[find.round_id, find.team_id][find.word] = find
        outcomes = [ledger.enter(each, round_) if round_ else None for each, round_ in placed]
        await ledger.save(connection)
    return outcomes


async def mark_read(database: Database, guild_id: int, round_id: int, message_id: int) -> None:
    """Note that the channel holds no unjudged guess up to this message."""
    async with database.write() as connection:
        await servers.lock(connection, [guild_id])
        await rounds.mark_read(connection, round_id, message_id)


async def read_through(database: Database, round_id: int) -> int:
    async with database.read() as connection:
        round_ = await rounds.get(connection, round_id)
    return round_.read_through if round_ else 0


@dataclass
class _Ledger:
    """What a batch has changed so far, written at the end in a few statements."""

    houses: dict[int, HouseWords]
    teams: dict[tuple[int, int], dict[str, Find]] = field(default_factory=dict)
    new: list[Find] = field(default_factory=list)
    results: dict[tuple[int, int], Result] = field(default_factory=dict)
    gains: list[Gain] = field(default_factory=list)
    refused: Counter[tuple[int, str]] = field(default_factory=Counter)
    played: dict[int, tuple[Round, int]] = field(default_factory=dict)

    def enter(self, submission: Submission, round_: Round) -> Outcome:
        round_, _ = self.played.get(round_.id, (round_, 0))
        house = self.houses[round_.guild_id]
        found = self.teams[round_.id, round_.team_of(submission.user_id)]
        barred, typed = house.barred_in(round_.puzzle), dict.fromkeys(submission.words[:MAX_WORDS])
        rank_before, known = Progress.of(round_.puzzle, found.values(), barred).rank, len(self.new)
        judgments = [self._judge(word, submission, round_, found) for word in typed]
        progress, new = Progress.of(round_.puzzle, found.values(), barred), self.new[known:]
        if new:
            self._credit(submission, round_, new, found, progress.rank)
            round_ = replace(round_, stale=round_.stale + 1)
        if submission.channel_id and submission.source_id > round_.read_through:
            round_ = replace(round_, read_through=submission.source_id)
        self.played[round_.id] = round_, progress.rank if round_.mode == "hive" else 0
        return Outcome(round_, house, judgments, rank_before, progress, [find.word for find in new])

    def _judge(self, word: str, submission: Submission, round_: Round, found: dict[str, Find]) -> Judgment:
        house = self.houses[round_.guild_id]
        verdict = judge(word, round_.puzzle, house, found)
        if verdict is Verdict.ALREADY_FOUND and found[word].source_id == submission.source_id:
            return Judgment(word, Verdict.SCORED, found[word].points)  # the same event again
        if verdict is Verdict.NOT_A_WORD and not house.bars(word) and len(word) <= MAX_WORD_LENGTH:
            self.refused[round_.guild_id, word] += 1
        if verdict is not Verdict.SCORED:
            return Judgment(word, verdict)
        limit = round_.limit_at(submission.sent_at)
        if limit and sum(find.user_id == submission.user_id for find in found.values()) >= limit:
            return Judgment(word, Verdict.OVER_LIMIT)
        team_id, points = round_.team_of(submission.user_id), round_.puzzle.points(word)
        found[word] = Find(round_.id, team_id, word, points, submission.user_id, submission.source_id)
        self.new.append(found[word])
        return Judgment(word, verdict, points)

    def _credit(
        self, by: Submission, round_: Round, new: list[Find], found: dict[str, Find], rank: int
    ) -> None:
        def sums(some: list[Find]) -> tuple[int, int, int]:
            pangrams = sum(round_.puzzle.is_pangram(find.word) for find in some)
            return sum(find.points for find in some), len(some), pangrams

        own = [find for find in found.values() if find.user_id == by.user_id]
        best = max(own, key=lambda find: find.points)
        self.results[round_.id, by.user_id] = Result(
            round_.id, by.user_id, by.guild_id, round_.day, *sums(own), rank, best.word, best.points
        )
        self.gains.append(Gain(by.guild_id, by.user_id, by.name, *sums(new), round_.number))

    async def save(self, connection: Connection) -> None:
        if self.new:
            await finds.add(connection, self.new, list(self.results.values()), self.gains)
        if self.refused:
            await words.count_refusals(connection, self.refused)
        if self.played:
            await rounds.save_play(connection, list(self.played.values()))
