"""Times the solvers beside plain Python, on the word lists that ship, and prints the ratios as Markdown.

Usage: python -m scripts.bench_solvers [--only PART...] [words.txt]
"""

import argparse
import asyncio
import gc
import platform
import random
import resource
import shutil
import statistics
import subprocess
import sys
import tempfile
import time
import tracemalloc
from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from functools import partial
from itertools import combinations, islice
from pathlib import Path
from string import ascii_lowercase

import numpy as np
from aiohttp import web

from bot.api.server import make_app
from bot.engine import Anagram, Boxed, Grid, Honeycomb, Lexicon, Pattern, Wheel, score_all, wordlists
from bot.engine.index.tables import MAX_ANAGRAM_LENGTH, weights_of
from bot.engine.reports import Reporter
from bot.languages import LANGUAGES, Language
from scripts.worst_queries import LARGEST_WHEEL, LONGEST_PHRASE, RICHEST_BOX, RICHEST_GRID
from tests.engine import plain

# What was measured, the baseline's figure, the engine's figure, their ratio, and the target.
Row = tuple[str, str, str, str, str]
Work = Callable[[], object]

ROUNDS = 7
# The file that the accepted words are written to, for the parts that start from a file.
SHIPPED = "shipped-accepted-words.txt"

START_UP = """
import datetime, resource, sys, time
from bot.engine import selection, wordlists

def peak():
    if sys.platform == "linux":  # There, ru_maxrss starts at the parent's size.
        return next(int(line.split()[1]) for line in open("/proc/self/status") if "VmHWM" in line) / 2**10
    return resource.getrusage(resource.RUSAGE_SELF).ru_maxrss / 2**20

before, start = peak(), time.process_time()
wordlists.accepted().prepare()
selection.prepare("us")
selection.prepare("uk")
print(time.process_time() - start, peak() - before)
for pick in selection.pick_honeycomb, selection.pick_wheel:
    history = {}
    for number in range(730):
        if number == 365:
            start = time.process_time()
        day = datetime.date(2030, 1, 1) + datetime.timedelta(number)
        history.pop(day - datetime.timedelta(366), None)
        history[day] = pick("seed", day, history).letters
    print((time.process_time() - start) / 365)
"""


def plain_scores(path: Path) -> dict[tuple[str, str], int]:
    """Norvig's method: total the points per letter set, then sum each honeycomb's 64 subsets."""
    points: Counter[str] = Counter()
    for word in path.read_text("utf-8").split():
        if len(word) >= 4 and "s" not in word and len(letters := set(word)) <= 7:
            points["".join(sorted(letters))] += (len(word) if len(word) > 4 else 1) + 7 * (len(letters) == 7)
    scores = {}
    for pangram in [key for key in points if len(key) == 7]:
        subsets = ["".join(subset) for size in range(1, 8) for subset in combinations(pangram, size)]
        for center in pangram:
            scores[pangram, center] = sum([points.get(subset, 0) for subset in subsets if center in subset])
    return scores


def scan_honeycomb(words: list[str], letters: str, center: str) -> list[str]:
    allowed = set(letters)
    return [word for word in words if center in word and len(word) >= 4 and allowed.issuperset(word)]


def scan_wheel(words: list[str], letters: str, center: str) -> list[str]:
    """The cheap tests come first, so that few words have their letters counted."""
    allowed, held, most = set(letters), Counter(letters), len(letters)
    found = [
        word
        for word in words
        if center in word
        and 4 <= len(word) <= most
        and allowed.issuperset(word)
        and (len(set(word)) == len(word) or all(word.count(letter) <= held[letter] for letter in word))
    ]
    return sorted(found, key=len, reverse=True)


def race(*works: Work, rounds: int = ROUNDS) -> list[float]:
    """The median CPU seconds of each. They take turns, so that a busy machine slows them alike."""

    def timed(work: Work, calls: int) -> float:
        start = time.process_time()
        for _ in range(calls):
            work()
        return (time.process_time() - start) / calls

    for work in works:
        work()
    calls = [int(0.05 / max(timed(work, 1), 1e-5)) + 1 for work in works]
    times = [list(map(timed, works, calls)) for _ in range(rounds)]
    return [statistics.median(column) for column in zip(*times, strict=True)]


def duration(seconds: float) -> str:
    unit, scale = ("s", 1) if seconds >= 1 else ("ms", 1e3) if seconds >= 1e-3 else ("µs", 1e6)
    return f"{seconds * scale:.3g} {unit}"


def faster(name: str, baseline: float, engine: float, target: int | None) -> Row:
    ratio = baseline / engine
    verdict = f"at least {target}{'' if ratio >= target else ', MISSED'}" if target else "none"
    return name, duration(baseline), duration(engine), f"{ratio:,.0f} times faster", verdict


def within(
    name: str, baseline: float, engine: float, limit: int, show: Callable[[float], str] = duration
) -> Row:
    ratio = engine / baseline
    verdict = f"at most {limit}{'' if ratio <= limit else ', MISSED'}"
    return name, show(baseline), show(engine), f"{ratio:.1f} times as much", verdict


def require_equal(engine: object, baseline: object) -> None:
    if engine != baseline:
        sys.exit("The engine and its baseline disagree.")


def bulk_scoring(path: Path) -> Iterator[Row]:
    ranking = score_all(Lexicon.from_file(path))
    require_equal({(item.letters, item.center): item.points for item in ranking}, plain_scores(path))
    times = race(lambda: plain_scores(path), lambda: score_all(Lexicon.from_file(path)))
    yield faster(f"From the file to all {len(ranking):,} scores", times[0], times[1], 25)


def queries(path: Path) -> Iterator[Row]:
    """Single puzzles, on the very objects that the bot solves with, unless another list was named."""
    if path.name != SHIPPED:
        yield from puzzles_on(Lexicon.from_file(path), path.name)
        return
    yield from puzzles_on(wordlists.accepted(), "Accepted words")
    yield from islice(puzzles_on(wordlists.required(), "Required words", has_targets=False), 2)


def puzzles_on(lexicon: Lexicon, list_name: str, *, has_targets: bool = True) -> Iterator[Row]:
    words, chance = list(lexicon), random.Random(0)
    ranked = list(score_all(lexicon))

    def compare(
        name: str,
        scan: Callable[[list[str], str, str], list[str]],
        puzzles: Sequence[Honeycomb | Wheel],
        target: int,
    ) -> Row:
        scans = [partial(scan, words, puzzle.letters, puzzle.center or "") for puzzle in puzzles]
        require_equal([puzzle.solve(lexicon) for puzzle in puzzles], [work() for work in scans])
        times = race(
            lambda: [work() for work in scans], lambda: [puzzle.solve(lexicon) for puzzle in puzzles]
        )
        baseline, engine = (each / len(puzzles) for each in times)
        return faster(f"{list_name}: {name}", baseline, engine, target if has_targets else None)

    honeycombs = [
        Honeycomb.parse(item.letters, item.center) for item in [ranked[0], *chance.sample(ranked, 50)]
    ]
    wheels = [
        Wheel(word, chance.choice(word)) for word in chance.sample([w for w in words if len(w) == 9], 50)
    ]
    yield compare("a honeycomb, mean of 50 at random", scan_honeycomb, honeycombs[1:], 500)
    yield compare("a 9-letter wheel, mean of 50 at random", scan_wheel, wheels, 500)
    yield compare("the best honeycomb", scan_honeycomb, honeycombs[:1], 300)
    yield compare("the wheel TRIANGLES, center G", scan_wheel, [Wheel("triangles", "g")], 100)
    yield compare("the 26-letter wheel, center E", scan_wheel, [Wheel(ascii_lowercase, "e")], 20)


def other_solvers(path: Path) -> Iterator[Row]:
    lexicon = wordlists.accepted() if path.name == SHIPPED else Lexicon.from_file(path)
    words, chance = list(lexicon), random.Random(0)
    clean = [word for word in words if word not in lexicon.crude_words]

    def compare(name: str, pairs: list[tuple[Work, Work]], target: int | None) -> Row:
        for baseline, engine in pairs:
            require_equal(sorted(engine()), sorted(baseline()))
        times = race(*(lambda side=side: [pair[side]() for pair in pairs] for side in (0, 1)))
        return faster(name, times[0] / len(pairs), times[1] / len(pairs), target)

    def pattern(text: str) -> tuple[Work, Work]:
        return lambda: plain.pattern(words, text), lambda: Pattern(text).solve(lexicon)

    def boxed(text: str) -> tuple[Work, Work]:
        return lambda: plain.boxed(clean, text.split("-"))[1], lambda: Boxed.parse(text).solve(lexicon).best

    def grid(text: str) -> tuple[Work, Work]:
        return lambda: plain.grid(words, text.split()), lambda: Grid.parse(text).solve(lexicon).paths

    answers = chance.sample([word for word in wordlists.required() if 4 <= len(word) <= 12], 20)
    halves = ["".join(chance.choice([letter, "?"]) for letter in word) for word in answers]
    yield compare("A pattern with half its letters, mean of 20", list(map(pattern, halves)), 50)
    for text, target in ("c?o??e?", 50), ("q*k", 50), ("*ing", None):
        yield compare(f"The pattern `{text}`", [pattern(text)], target)
    for sides in "vrq-wue-isl-dmo", "tjo-feb-cuy-hil":
        yield compare(f"Letter Boxed `{sides}`", [boxed(sides)], 10)
    usual_letters = "".join(answers)
    grids = [" ".join("".join(chance.choices(usual_letters, k=4)) for _ in range(4)) for _ in range(10)]
    yield compare("A 4 by 4 grid, mean of 10 at random", list(map(grid, grids)), 10)
    yield compare("The grid `pers latg sine ters`", [grid("pers latg sine ters")], 10)


def anagrams(path: Path) -> Iterator[Row]:
    """Beside Debian's `an`. Each is a process that reads the same file, and prints every anagram."""
    if not (an := shutil.which("an") or shutil.which("/usr/games/an")):
        sys.exit("This needs Debian's package `an`.")
    phrase = "william shakespeare"

    def run(*command: str | Path) -> tuple[float, str]:
        before = resource.getrusage(resource.RUSAGE_CHILDREN)
        output = subprocess.check_output(command, text=True)
        after = resource.getrusage(resource.RUSAGE_CHILDREN)
        return after.ru_utime + after.ru_stime - before.ru_utime - before.ru_stime, output

    def from_file() -> list[tuple[str, ...]]:
        return Anagram(phrase).solve(Lexicon.from_file(path), limit=10**6).best

    baseline, printed = run(an, "--dict", path, "--length", "3", phrase)
    require_equal(sorted(from_file()), sorted(tuple(sorted(line.split())) for line in printed.splitlines()))
    name = f"All {len(from_file()):,} anagrams of “{phrase}” in up to 3 words, from the file"
    yield faster(name, baseline, race(from_file)[0], 20)
    whole, _ = run(sys.executable, "-m", "bot", "anagram", phrase, "--limit", "100000", "--words", path)
    yield faster("The same by `pangram anagram`, with Python's start", baseline, whole, None)


def languages(_path: Path) -> Iterator[Row]:
    """Each solver on 20 puzzles made of a language's own words, beside the same in English."""

    def puzzles_in(language: Language) -> dict[str, list]:
        chance, required = random.Random(0), list(wordlists.required("us", language))

        def some(fits: Callable[[str], bool]) -> list[str]:
            return chance.sample(list(filter(fits, required)), 20)

        nines = some(lambda word: len(word) == 9)
        usual = "".join(nines)
        sevens = ["".join(dict.fromkeys(word)) for word in some(lambda word: len(set(word)) == 7)]
        twelves = ["".join(dict.fromkeys(chance.sample(usual, len(usual))))[:12] for _ in range(20)]
        return {
            "honeycomb": [Honeycomb(each[0], each[1:], language) for each in sevens],
            "wheel": [Wheel(word, word[0], language) for word in nines],
            "pattern": [Pattern("?".join(word[::2]), language=language) for word in nines],
            "anagram": [Anagram(word, language=language) for word in some(lambda word: len(word) == 12)],
            "box": [Boxed.parse(each, language) for each in twelves],
            "grid": [Grid.parse("".join(chance.choices(usual, k=16)), language) for _ in range(20)],
        }

    def solve(puzzles: list) -> None:
        for puzzle in puzzles:
            puzzle.solve(wordlists.accepted(puzzle.language))

    english, *others = map(puzzles_in, LANGUAGES.values())
    for name, usual in english.items():
        baseline, *times = race(*(partial(solve, each[name]) for each in (english, *others)), rounds=3)
        for puzzles, seconds in zip(others, times, strict=True):
            label = f"{name.capitalize()} in {puzzles[name][0].language.english_name}, beside English"
            yield within(label, baseline / len(usual), seconds / len(usual), 2)


def worst_queries(_path: Path) -> Iterator[Row]:
    reporter = Reporter.built_in()
    reporter.prepare()
    for name, work in {
        "The worst pattern": lambda: Pattern("*").solve(reporter.lexicon),
        "The worst anagram": lambda: reporter.anagram(Anagram(LONGEST_PHRASE), max_words=6, limit=10**6),
        "The worst box": lambda: reporter.boxed(Boxed.parse(RICHEST_BOX), limit=10**6),
        "The worst grid": lambda: reporter.grid(Grid.parse(RICHEST_GRID), min_length=1),
    }.items():
        seconds = race(work, rounds=3)[0]
        tracemalloc.start()
        work()
        peak = tracemalloc.get_traced_memory()[1]
        tracemalloc.stop()
        yield f"{name}: time; peak memory", "", f"{duration(seconds)}; {peak / 2**20:.0f} MiB", "", ""


def ten_times_longer(words: list[str], wheel: Wheel) -> list[str]:
    """Adds made-up words, spliced from real ones to keep their letters typical. None is a new answer."""
    chance, longer = random.Random(0), set(words)
    while len(longer) < 10 * len(words):
        first, second = chance.choices(words, k=2)
        word = first[: len(first) // 2] + second[len(second) // 2 :]
        if word.strip(wheel.letters) or not wheel.can_spell(word):
            longer.add(word)
    return sorted(longer)


def scaling(path: Path) -> Iterator[Row]:
    def build(source: Path) -> Lexicon:
        lexicon = Lexicon.from_file(source)
        lexicon.prepare()
        return lexicon

    def build_traced(source: Path) -> tuple[Lexicon, int]:
        tracemalloc.start()
        lexicon, peak = build(source), tracemalloc.get_traced_memory()[1]
        tracemalloc.stop()
        return lexicon, peak

    wheel, words = Wheel("triangles", "g"), list(Lexicon.from_file(path))
    with tempfile.TemporaryDirectory() as folder:
        short, long = Path(folder, "short.txt"), Path(folder, "long.txt")
        short.write_text("\n".join(words), "utf-8")
        long.write_text("\n".join(ten_times_longer(words, wheel)), "utf-8")
        times = race(lambda: build(short), lambda: build(long), rounds=5)
        (small, small_peak), (large, large_peak) = build_traced(short), build_traced(long)
    yield within("A list 10 times as long: build time", times[0], times[1], 12)
    yield within("The same: peak memory", small_peak, large_peak, 12, lambda size: f"{size / 2**20:.0f} MiB")
    require_equal(wheel.solve(large), wheel.solve(small))
    times = race(lambda: wheel.solve(small), lambda: wheel.solve(large))
    yield within("The same: TRIANGLES, center G", times[0], times[1], 2)


def processes(path: Path) -> Iterator[Row]:
    def wall_time(*arguments: str) -> float:
        start = time.perf_counter()
        subprocess.run([sys.executable, *arguments], check=True, stdout=subprocess.DEVNULL)
        return time.perf_counter() - start

    solve = ("-m", "bot", "solve", "raegint")
    commands = [("-c", "import numpy"), solve, (*solve, "--words", str(path))]
    times = np.median([[wall_time(*command) for command in commands] for _ in range(3 * ROUNDS)], axis=0)
    yield within("`pangram solve` beside `import numpy`", times[0], times[1], 4)
    yield within("The same with `--words`", times[0], times[2], 4)


async def longest_pause() -> float:
    """Serves the heaviest queries to another process, and watches for how long the loop stands still."""
    runner = web.AppRunner(make_app(Reporter.built_in()))
    await runner.setup()
    await web.TCPSite(runner, "127.0.0.1", 0).start()
    root = f"http://127.0.0.1:{runner.addresses[0][1]}"
    wheel = f"{root}/wheel?min_length=1&letters={LARGEST_WHEEL}"
    urls = [wheel, f"{wheel}&plurals=false&pattern={'*?' * 5}*", f"{root}/best?top=1000&allow_s=true"] * 3
    urls += [
        f"{root}/pattern?pattern=*&clue=person+act+part",
        f"{root}/anagram?letters={LONGEST_PHRASE}&max_words=6&limit=100000",
        f"{root}/boxed?sides={RICHEST_BOX}",
        f"{root}/grid?rows={RICHEST_GRID}",
    ]
    fetch = (
        "import sys, urllib.request as web\n"
        "for url in sys.argv[1:]: web.build_opener(web.ProxyHandler({})).open(url).read()"
    )
    client = await asyncio.create_subprocess_exec(sys.executable, "-c", fetch, *urls)
    longest = 0.0
    while client.returncode is None:
        start = time.perf_counter()
        await asyncio.sleep(0.001)
        longest = max(longest, time.perf_counter() - start)
    await runner.cleanup()
    if client.returncode:
        sys.exit("A query failed.")
    return longest


def event_loop(_path: Path) -> Iterator[Row]:
    pause = asyncio.run(longest_pause())
    verdict = f"at most 50 ms{'' if pause <= 0.05 else ', MISSED'}"
    yield "Longest pause of the API’s event loop", "", duration(pause), "", verdict


def start_up(_path: Path) -> Iterator[Row]:
    output = subprocess.check_output([sys.executable, "-c", START_UP], text=True)
    seconds, memory, honeycomb, wheel = map(float, output.split())
    yield "Built-in lists, indexes and pools, in both spellings: time", "", duration(seconds), "", ""
    yield "The same: growth in peak resident memory", "", f"{memory:.0f} MiB", "", ""
    yield "Picking a day’s honeycomb; wheel", "", f"{duration(honeycomb)}; {duration(wheel)}", "", ""


def keys(_path: Path) -> Iterator[Row]:
    """Checks that no two choices of up to nine letters share an anagram key. It needs about 1.5 GiB."""
    by_size = [np.zeros(1, np.int64)] + [np.zeros(0, np.int64)] * MAX_ANAGRAM_LENGTH
    for weight in weights_of(max((each.alphabet for each in LANGUAGES.values()), key=len)).values():
        for size in range(1, len(by_size)):
            by_size[size] = np.concatenate([by_size[size], by_size[size - 1] + weight])
    sums = np.concatenate(by_size)
    sums.sort()
    shared = np.count_nonzero(sums[1:] == sums[:-1])
    yield (
        f"Keys shared among {len(sums):,} choices of letters",
        "",
        str(shared),
        "",
        "MISSED" if shared else "0",
    )


def main() -> None:
    usual = (
        bulk_scoring,
        queries,
        other_solvers,
        anagrams,
        languages,
        worst_queries,
        scaling,
        processes,
        event_loop,
        start_up,
    )
    parts = {part.__name__: part for part in (*usual, keys)}
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("words", type=Path, nargs="?", help="another clean, lowercase word list to time")
    parser.add_argument("--only", choices=parts, nargs="+", default=[part.__name__ for part in usual])
    arguments = parser.parse_args()
    print(f"Python {platform.python_version()}, NumPy {np.__version__}, {platform.machine()}\n")
    print("| Work | Baseline | Engine | Ratio | Target |\n|---|---|---|---|---|")
    with tempfile.TemporaryDirectory() as folder:
        shipped = Path(folder, SHIPPED)
        shipped.write_text("\n".join(wordlists.accepted()), "utf-8")
        for name in arguments.only:
            gc.collect()
            for row in parts[name](arguments.words or shipped):
                print(f"| {' | '.join(row)} |", flush=True)


if __name__ == "__main__":
    main()
