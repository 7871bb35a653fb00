"""Compare a language's lists with how often people say each word.

FILE is gzipped JSON with a count for each word, as pyspellchecker has for film subtitles.
"""

import argparse
import gzip
import json
from collections import Counter
from pathlib import Path

from bot.engine import wordlists
from bot.game.kinds import KINDS
from bot.languages import language_named
from scripts.measure_picks import picks

KNOWN, COMMONEST = 50_000, 3000


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("language", type=language_named)
    parser.add_argument("file", type=Path, metavar="FILE")
    options = parser.parse_args()
    language, counts = options.language, Counter(json.loads(gzip.decompress(options.file.read_bytes())))
    spoken = [language.alphabet.fold(word) for word, _ in counts.most_common(KNOWN)]
    for kind in KINDS.values():
        year = picks(kind, "classic", "us", "measure", language=language)
        required = {word for puzzle in year for word in puzzle.required}
        said = len(required.intersection(spoken))
        print(f"{kind.name}: {said / len(required):.1%} of {len(required):,} are said")
    playable = [word for word in spoken[:COMMONEST] if len(word) >= 3 and word.isalpha()]
    accepted = sum(word in wordlists.accepted(language) for word in playable)
    print(f"{accepted / len(playable):.1%} of the commonest {len(playable):,} are accepted")


if __name__ == "__main__":
    main()
