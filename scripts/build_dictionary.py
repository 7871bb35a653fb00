"""Build bot/languages/en/dictionary.zip and clue-words.txt from WordNet and the editing files in glosses/.

Run it from the repository's root: python -m scripts.build_dictionary
"""

import argparse
import sys
from pathlib import Path

from bot.dictionary import store, vocabulary
from scripts.build_words import SCOWL
from scripts.dictionary_parts import wordnet
from scripts.dictionary_parts.editing import BuildError, read_edits
from scripts.dictionary_parts.entries import build_entries
from scripts.dictionary_parts.vocabulary import plain_words

GLOSSES = Path(__file__).resolve().parents[1] / "glosses"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--wordnet", type=Path, default=wordnet.FOLDER, help="WordNet 3.0's database files")
    parser.add_argument("--scowl", type=Path, default=SCOWL, help="folder of SCOWL's *-words.N lists")
    parser.add_argument("--glosses", type=Path, default=GLOSSES, help="the folder of editing files")
    parser.add_argument(
        "--output", type=Path, default=store.PATH, help="the file to write; clue words go beside it"
    )
    arguments = parser.parse_args()
    try:
        edits = read_edits(arguments.glosses)
        if not (arguments.wordnet / "data.noun").is_file():
            raise BuildError(f"WordNet is not in {arguments.wordnet}. Install Debian's wordnet-base.")
        entries = build_entries(wordnet.WordNet(arguments.wordnet), edits)
        plain = plain_words(entries, arguments.scowl)
    except BuildError as error:
        sys.exit(str(error))
    store.write(entries, arguments.output)
    lines = "".join(f"{word}\n" for word in plain)
    arguments.output.with_name(vocabulary.PATH.name).write_text(lines, "ascii", newline="\n")
    size = arguments.output.stat().st_size
    print(f"{len(entries):,} headwords, {len(edits.glosses):,} with our own glosses, in {size:,} bytes")


if __name__ == "__main__":
    main()
