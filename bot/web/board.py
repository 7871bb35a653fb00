"""Turns a round into the JSON that one player's browser may see. page/types.js describes that JSON.

Nothing else puts a round's words into a reply. While a round is open, the only ones that leave here are the
finds of the player's own team.
"""

from collections import defaultdict
from dataclasses import asdict
from datetime import datetime
from typing import Any, NamedTuple

from bot.game import difficulty
from bot.game.hints import hints_for
from bot.game.kinds import KINDS
from bot.game.par import Par
from bot.game.ranks import RANKS, Progress, thresholds
from bot.game.rounds import Find, Round
from bot.game.verdicts import explain
from bot.service.board.audience import Audience, Own, Snapshot, Viewer
from bot.service.board.links import Link
from bot.service.play.scoring import Outcome
from bot.service.play.views import RoundView
from bot.service.services import Services
from bot.storage.standings import Standing
from bot.translation import tr
from bot.web import wording
from bot.web.race import RaceParts

Json = dict[str, Any]

TOP_PLAYERS = 10


class _OwnParts(NamedTuple):
    """A player's part of the board, and what it was made from."""

    own: Own
    parts: Json


class _TeamParts(NamedTuple):
    """What is the same for all of a team, which in a hive is everyone."""

    score: Json
    hints: Json | None
    words: dict[str, Json]  # those that any member may see, each with its finder's name


class Boards:
    """Makes the boards of one round. A part that has not changed since the last time is not made again."""

    def __init__(self, services: Services, round_id: int) -> None:
        self._audience = Audience(services, round_id)
        self._own: dict[Link, _OwnParts] = {}
        self.round: Round | None = None  # as last loaded

    async def load(self, watching: set[Link], now: datetime) -> dict[Link, Json]:
        """A board for each link that still holds. There are none if the round is gone."""
        if (snapshot := await self._audience.load(watching, now)) is None:
            return {}
        view = snapshot.view
        self.round = view.round
        teams: dict[int, _TeamParts] = {}
        self._own = {
            link: self._own_parts(link, viewer, snapshot, teams) for link, viewer in snapshot.viewers.items()
        }
        is_alone = {link: link.has_solo or view.round.format.is_solo for link in watching}
        rounds = {alone: _round(snapshot, alone=alone) for alone in set(is_alone.values())}
        table, race = _table(view), snapshot.match and RaceParts(snapshot.match, now)
        index_of = {each.user_id: index for index, each in enumerate(view.standings[:TOP_PLAYERS])}
        return {
            link: {
                "version": view.round.version,
                "round": rounds[is_alone[link]],
                **self._own[link].parts,
                "par": _par(viewer.par, viewer.standing.points if viewer.standing else 0),
                "standings": None
                if is_alone[link]
                else table
                | {
                    "own": viewer.standing and _standing(viewer.standing, view.round),
                    "ownIndex": index_of.get(link.user_id),
                },
                "match": race and race.of_player(link.user_id),
                "offers": _offers(link, viewer, snapshot),
            }
            for link, viewer in snapshot.viewers.items()
        }

    def _own_parts(
        self, link: Link, viewer: Viewer, snapshot: Snapshot, teams: dict[int, _TeamParts]
    ) -> _OwnParts:
        known, own, is_over = self._own.get(link), viewer.own, snapshot.view.is_over
        if known and known.own is own:
            return known
        view = own.view
        has_hints = view.round.format.has_hints and not is_over
        team_id = view.round.team_of(view.user_id)
        if team_id not in teams:
            teams[team_id] = _TeamParts(
                _score(view.progress), _hints(view) if has_hints else None, _named_words(view)
            )
        team = teams[team_id]
        parts = {
            "score": team.score,
            "words": _words(view, team.words),
            "hints": team.hints,
            "clues": [{"id": number, **asdict(clue)} for number, clue in own.clues.items()],
            "cluedWords": own.clued_words,
            "missed": _missed(view) if is_over else None,
            "mayLackWords": view.holds_back,
        }
        return _OwnParts(own, parts)


def reply(outcome: Outcome) -> Json:
    """The answer to a guess of one word."""
    (judgment,) = outcome.judgments
    return {
        "version": outcome.round.version,
        "refusal": None if judgment.scored else explain(judgment, outcome.round.puzzle),
        "find": _word(judgment.word, judgment.points, outcome.round) if judgment.scored else None,
        "score": _score(outcome.progress),
        "newRank": outcome.progress.rank > outcome.rank_before,
        "par": _par(outcome.par, outcome.own_points),
        "passedPar": outcome.passed_par,
    }


def _round(snapshot: Snapshot, *, alone: bool) -> Json:
    round_, answers = snapshot.view.round, snapshot.view.answers
    puzzle = round_.puzzle
    starts = [*thresholds(snapshot.view.progress.total), None]
    return {
        "id": round_.id,
        "title": wording.title(round_),
        "subtitle": puzzle.kind.label,
        "kind": puzzle.kind.name,
        "difficulty": {"level": puzzle.difficulty, "name": tr(difficulty.NAMES[puzzle.difficulty])},
        "language": puzzle.language.code,
        "alphabet": puzzle.language.alphabet.letters,
        "typedAs": [typed for typed, letter in puzzle.language.typed_as.items() if letter in puzzle.letters],
        "hasDictionary": puzzle.language.has_dictionary,
        "reusesTiles": puzzle.kind.reuses_tiles,
        "center": puzzle.center,
        "outer": puzzle.outer,
        "words": len(answers),
        "ranks": [{"name": tr(name), "points": points} for name, points in zip(RANKS, starts, strict=True)],
        "rules": wording.rules(snapshot.view, alone=alone),
        "hasClues": snapshot.view.offers_clues,
        "cluesCost": round_.clues_cost,
        "oneTeam": round_.traits.shares_words,
        "opensAt": round_.opens_at.isoformat(),
        "closesAt": None if round_.format.is_solo else round_.closes_at.isoformat(),
        "closed": snapshot.view.is_over,
    }


def _score(progress: Progress) -> Json:
    return {
        "points": progress.points,
        "rank": progress.rank,
        "pointsToNext": progress.points_to_next,
        "wordsLeft": len(progress.left),
    }


def _par(par: Par | None, own_points: int) -> Json | None:
    if par is None:
        return None
    return {
        "points": par.points,
        "ownPoints": own_points,
        "isWhole": not par.can_be_beaten,
        "isBeaten": par.is_beaten_by(own_points),
    }


def _word(word: str, points: int, round_: Round, by: str | None = None, *, revealed: bool = False) -> Json:
    return {
        "word": round_.puzzle.spelled(word),
        "points": points,
        "halved": 0 < points < round_.points(word),
        "pangram": round_.puzzle.is_pangram(word),
        "bonus": word not in round_.puzzle.required,
        "revealed": revealed,
        "by": by,
    }


def _find(find: Find, round_: Round, by: str | None = None) -> Json:
    return _word(find.word, find.points, round_, by, revealed=find.revealed)


def _named_words(view: RoundView) -> dict[str, Json]:
    if not view.round.traits.shares_words:
        return {}
    names: dict[int | None, str] = {each.user_id: each.name for each in view.standings}
    return {
        find.word: _find(find, view.round, wording.player(names.get(find.user_id)))
        for find in view.finds
        if view.may_bring_up(find.word)
    }


def _words(view: RoundView, named: dict[str, Json]) -> list[Json]:
    """The team's finds as the player sees them: their own with no name, crude ones too."""
    words = []
    for find in view.finds:
        if find.user_id != view.user_id:
            if find.word in named:
                words.append(named[find.word])
        elif not view.house.bars(find.word):
            words.append(_find(find, view.round))
    return words


def _missed(view: RoundView) -> list[Json]:
    missed = sorted(view.progress.left & view.printable_answers)
    return [_word(word, view.round.points(word), view.round) for word in missed]


def _hints(view: RoundView) -> Json:
    hints = hints_for(view.round.puzzle, view.progress)
    grid: dict[str, dict[int, int]] = defaultdict(dict)
    for (letter, length), words in sorted(hints.grid.items()):
        grid[letter][length] = words
    pairs = dict(sorted(hints.starts.items()))
    return {"byLength": grid, "pairs": pairs, "pangrams": hints.pangrams, "bingoNeeds": hints.bingo_needs}


def _standing(standing: Standing, round_: Round) -> Json:
    return {
        "place": standing.place,
        "name": wording.player(standing.name),
        "points": standing.points,
        "words": standing.words,
        "pangrams": standing.pangrams,
        "bonusWords": standing.bonus_words,
        "clues": standing.clued_words,
        "sawAnswers": standing.has_stopped,
        "isSetter": standing.user_id == round_.setter_id,
    }


def _table(view: RoundView) -> Json:
    """The part of the standings that is the same for everyone."""
    has_meter, goal = view.round.traits.has_meter, view.goal
    return {
        "players": view.player_count,
        "top": [_standing(each, view.round) for each in view.standings[:TOP_PLAYERS]],
        "shared": len(view.answers) - len(view.meter.left) if has_meter else None,
        "sharedRank": view.meter.rank if has_meter else 0,
        "goal": goal and goal._asdict(),
    }


def _offers(link: Link, viewer: Viewer, snapshot: Snapshot) -> Json:
    neighbors = viewer.neighbors
    return {
        "daily": neighbors.daily,
        "dailyAt": neighbors.daily_at and neighbors.daily_at.isoformat(),
        "previous": neighbors.previous,
        "practice": neighbors.practice,
        "startPractice": link.has_solo,
        "kinds": list(KINDS),
        "giveUp": snapshot.view.round.format.is_solo and not snapshot.view.is_over,
        "archive": link.has_dailies,
        "stats": link.has_dailies,
        "leaderboards": link.has_leaderboards,
    }
