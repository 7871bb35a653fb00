"""A model of players: what each knows, and when they come. It knows nothing of modes."""

import math
import random
from collections.abc import Iterator
from dataclasses import dataclass, replace
from functools import cache

from bot.engine import wordlists
from bot.game.puzzle import Puzzle

PLAYERS = 25
TWIN_SKILLS = (-1.0, -0.2, 0.6, 1.4)  # of the pairs that differ only in their hours
FRIENDS = {"F1": -0.7, "F2": 0.6, "F3": 1.7, "F4": 3.2}  # skills for about 20%, 40%, 60% and 80% of a puzzle
LATE_HOUR = 12
_LAST_HOUR = 23
_ATTENDANCE, _SECOND_VISIT = 0.85, 0.4
_BONUS_DIFFICULTY, _A_STEP_OF_RARITY, _USUAL_RARITY = 4.5, 0.25, 2.5
_SECONDS_TO_THINK = 240  # of one given word of four letters, for an average player


@dataclass(frozen=True)
class Player:
    name: str
    mind: str  # twins share one: they come on the same days, with the same words and typos
    skill: float
    hour: float  # after the puzzle opens, at which they tend to come
    likes_buttons: bool
    twin: str | None = None  # "early" or "late"


@dataclass(frozen=True)
class Visit:
    hour: float
    player: Player
    words: list[str]  # the answers that they think of


def make_players(seed: int) -> list[Player]:
    rng = random.Random(f"{seed}/players")
    players = [
        Player(f"P{2 * pair + side + 1:02}", f"pair {pair}", skill, hour, False, twin)
        for pair, skill in enumerate(TWIN_SKILLS)
        for side, (twin, hour) in enumerate([("early", 0.0), ("late", rng.uniform(LATE_HOUR + 1, 20))])
    ]
    return players + [_anyone(f"P{number:02}", rng) for number in range(len(players) + 1, PLAYERS + 1)]


def make_friends(seed: int) -> list[Player]:
    rng = random.Random(f"{seed}/friends")
    return [replace(_anyone(name, rng), skill=skill) for name, skill in FRIENDS.items()]


def make_crowd(seed: int, count: int) -> list[Player]:
    rng = random.Random(f"{seed}/crowd")
    return [_anyone(f"P{number:03}", rng) for number in range(1, count + 1)]


def _anyone(name: str, rng: random.Random) -> Player:
    return Player(name, name, rng.gauss(0, 0.9), rng.uniform(1, 22), rng.random() < 0.3)


def visits(seed: int, players: list[Player], day: int, puzzle: Puzzle) -> list[Visit]:
    """A day's visits, in order."""
    return sorted((each for player in players for each in _visits_of(seed, player, day, puzzle)), key=_hour)


def _hour(visit: Visit) -> float:
    return visit.hour


def _visits_of(seed: int, player: Player, day: int, puzzle: Puzzle) -> Iterator[Visit]:
    mind, habit = (
        random.Random(f"{seed}/{player.mind}/{day}"),
        random.Random(f"{seed}/{player.name}/{day}/hour"),
    )
    if mind.random() > _ATTENDANCE:
        return
    form = player.skill + mind.gauss(0, 0.4)
    words = [
        word
        for word in sorted(puzzle.required | puzzle.bonus)
        if mind.random() < 1 / (1 + math.exp(_difficulty(seed, word, puzzle) - form))
    ]
    mind.shuffle(words)
    if player.twin == "early":
        hour = habit.uniform(0.05, 0.7)
    else:
        earliest = LATE_HOUR if player.twin else 0.05
        hour = min(max(habit.gauss(player.hour, 1), earliest), _LAST_HOUR)
    if not player.twin and habit.random() < _SECOND_VISIT:
        yield Visit(habit.uniform(hour, _LAST_HOUR), player, words[::4])
        del words[::4]
    yield Visit(hour, player, words)


def against_the_clock(seed: int, player: Player, match: int, puzzle: Puzzle) -> dict[str, float]:
    """After how many seconds the player would think of each answer. Their form lasts the whole match."""
    form = player.skill + random.Random(f"{seed}/{player.mind}/{match}").gauss(0, 0.4)
    mind = random.Random(f"{seed}/{player.mind}/{match}/{puzzle.letters}")
    return {
        word: mind.expovariate(math.exp(form - _difficulty(seed, word, puzzle)) / _SECONDS_TO_THINK)
        for word in sorted(puzzle.required | puzzle.bonus)
    }


def _difficulty(seed: int, word: str, puzzle: Puzzle) -> float:
    """Longer and rarer words are harder, and some words are hard for everyone."""
    rarity = _A_STEP_OF_RARITY * (wordlists.rarity(word) - _USUAL_RARITY)
    return (
        0.4 * (len(word) - 4) + _luck(seed, word) + (rarity if word in puzzle.required else _BONUS_DIFFICULTY)
    )


@cache
def _luck(seed: int, word: str) -> float:
    return random.Random(f"{seed}/{word}").gauss(0, 1)
