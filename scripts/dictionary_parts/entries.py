"""Makes the dictionary's entries from WordNet and our own glosses."""

import math
import re
from collections import Counter, defaultdict
from collections.abc import Iterator

from bot.dictionary.definitions import MAX_SENSES
from bot.dictionary.forms import PART_OF_FORM, american_spellings, regular_bases
from bot.dictionary.leaks import GLUE, Answer
from bot.dictionary.store import Entry, Form, Gloss
from scripts.dictionary_parts.editing import BuildError, Edits
from scripts.dictionary_parts.tone import Tones
from scripts.dictionary_parts.wording import shortened
from scripts.dictionary_parts.wordnet import FOOD, PEOPLE, Synset, WordNet

_HEADWORD = re.compile("[a-z]{2,}")
_TOKEN = re.compile("[a-z]+")
_SPECIALIST = re.compile(r"^\((?!of|used|usually|often|informal)|archaic|obsolete|\bgenus\b|\bformerly\b")
_PARTICIPLE = re.compile(
    r".*(?:[^e]en|[ao]wn|ewn|orne?|one|ain|een)|(?:beg|dr|r|s|shr|spr|st|sw)u(?:n|nk|ng|m)"
)


def build_entries(wordnet: WordNet, edits: Edits) -> dict[str, Entry]:
    return _Builder(wordnet, edits).entries()


class _Builder:
    def __init__(self, wordnet: WordNet, edits: Edits) -> None:
        self._wordnet, self._edits = wordnet, edits
        self._tones = Tones(wordnet)
        self._bases: dict[str, list[tuple[str, Form]]] = defaultdict(list)
        self._relatives: dict[str, set[str]] = defaultdict(set)

    def entries(self) -> dict[str, Entry]:
        words = {*filter(_HEADWORD.fullmatch, self._wordnet.senses), *self._edits.glosses}
        self._find_families(words)
        glosses = {word: self._glosses(word) for word in words}
        for word, bases in self._edits.bases.items():
            for base, form in bases:
                if all(gloss.part != PART_OF_FORM[form] for gloss in glosses.get(base, ())):
                    raise BuildError(
                        f"“{word}” is a form of “{base}”, which is no {PART_OF_FORM[form]} here."
                    )
        return {
            word: Entry(glosses.get(word, ()), tuple(self._bases[word]), self._unlike_relatives(word))
            for word in words | set(self._bases)
            if glosses.get(word) or self._bases[word]
        }

    def _find_families(self, words: set[str]) -> None:
        irregular = [
            (word, base, form)
            for word, base, part in self._wordnet.irregular
            if _HEADWORD.fullmatch(word) and base in words and word != base
            if word not in self._edits.bases and word not in self._edits.replaced
            if (form := _form(word, base, part)) and (base, form) not in regular_bases(word)
        ]
        irregular += [(word, *base) for word, bases in self._edits.bases.items() for base in bases]
        for word, base, form in irregular:
            self._bases[word].append((base, form))
            self._relatives[word].add(base)
            self._relatives[base].add(word)
        for word in words:
            for synset in self._synsets(word):
                for relative, _ in self._wordnet.linked(word, synset, "+", "\\", "<"):
                    # WordNet also links words of different roots, such as "lunar" and "moon".
                    if _HEADWORD.fullmatch(relative) and relative[0] == word[0]:
                        self._relatives[word].add(relative)
                        self._relatives[relative].add(word)

    def _unlike_relatives(self, word: str) -> tuple[str, ...]:
        """The relatives that their spelling does not show to be so."""
        by_spelling = Answer([word], ())
        return tuple(sorted(each for each in self._relatives[word] if not by_spelling.shown_by(each)))

    def _synsets(self, word: str) -> list[Synset]:
        """The word's meanings, less those that it has only as a name, with a capital."""
        return [synset for synset in self._wordnet.senses.get(word, ()) if word in synset.words]

    def _glosses(self, word: str) -> tuple[Gloss, ...]:
        # WordNet counted uses in American texts, so a British spelling follows the American one.
        synsets = {synset.key for synset in self._synsets(word)}
        for american in american_spellings(word):
            shared = synsets & {synset.key for synset in self._synsets(american)}
            if len(shared) * 2 > len(synsets) and word not in self._edits.glosses:
                return self._glosses(american)
        ours = self._edits.glosses.get(word, [])
        theirs = [] if word in self._edits.replaced else list(self._from_wordnet(word))
        # Our gloss stands in for the word's commonest use, where that is weighed against another word's.
        uses = {gloss.part: gloss.uses for gloss in sorted(theirs, key=lambda gloss: gloss.uses)}
        glosses = [gloss._replace(uses=max(1, uses.get(gloss.part, 0))) for gloss in ours]
        for gloss in theirs:
            if not any(_says_the_same(gloss, earlier) for earlier in glosses):
                glosses.append(gloss)
        return _handful(glosses)

    def _from_wordnet(self, word: str) -> Iterator[Gloss]:
        answer = Answer([word], self._relatives[word])
        for synset in self._ranked(word):
            tone, text = self._tones.of(synset.key), shortened(synset.definition)
            if tone == "insulting" or not text:
                continue
            reword = tone == "clean" and _is_circular(text.partition(";")[0], answer)
            synonyms = self._synonyms(synset, answer) if reword else ""
            yield Gloss(synset.part, text, self._wordnet.uses(word, synset), synonyms, tone)

    def _synonyms(self, synset: Synset, answer: Answer) -> str:
        """Up to three of the synset's other words that are in real use with this meaning."""
        known = [
            word
            for word in synset.words
            if word.islower() and self._wordnet.uses(word, synset) and not _is_circular(word, answer)
            if all(self._tones.of(each.key) != "insulting" for each in self._wordnet.senses[word])
        ]
        known.sort(key=lambda word: -self._wordnet.uses(word, synset))
        return ", ".join(known[:3]).replace("_", " ")

    def _ranked(self, word: str) -> list[Synset]:
        """The word's meanings, by how likely each is to be the one that people think of."""
        synsets = self._synsets(word)
        uses_of_part: Counter[str] = Counter()
        for synset in synsets:
            uses_of_part[synset.part] += self._wordnet.uses(word, synset)

        def score(synset: Synset) -> float:
            place = [each for each in synsets if each.part == synset.part].index(synset)
            labels = self._wordnet.labels(synset)
            return (
                math.log1p(self._wordnet.uses(word, synset))
                + 0.2 * math.log1p(uses_of_part[synset.part])
                - 0.3 * math.log1p(place)
                # A meaning is named first for the word that is most its own.
                + 0.5 * (synset.words[0] == word)
                + 0.1 * min(3, len(self._wordnet.linked(word, synset, "+")))
                + 0.1 * min(3, len(synset.targets("~")))
                + 0.2 * (synset.part in ("noun", "adjective"))
                - 0.5 * bool(synset.targets(";c") or _SPECIALIST.search(synset.definition))
                # "Apple" is the fruit before it is the tree.
                + 0.3 * (synset.subject == FOOD and place == 0)
                - 0.5 * bool(labels & {"archaism", "slang", "trade_name"})
                - 0.2 * (synset.subject == PEOPLE and not word.endswith(("er", "or", "ist")))
            )

        return sorted(synsets, key=score, reverse=True)


def _form(word: str, base: str, part: str) -> Form | None:
    if part == "noun":
        return "plural"
    if part == "adjective":
        return "superlative" if word.endswith("st") else "comparative"
    if part == "adverb":
        return None
    if word.endswith("ing"):
        return "ing"
    if word.endswith("s") and word != "was":
        return "present"
    return "participle" if _PARTICIPLE.fullmatch(word) and not base.endswith("ine") else "past"


def _is_circular(text: str, answer: Answer) -> bool:
    return any(map(answer.shown_by, _TOKEN.findall(text.lower())))


def _says_the_same(gloss: Gloss, earlier: Gloss) -> bool:
    if gloss.part != earlier.part:
        return False
    one, other = (
        {token[:5] for token in _TOKEN.findall(each.text) if token not in GLUE} for each in (gloss, earlier)
    )
    needed = min(2, len(other)) if earlier.ours else max(2, 0.7 * len(one))
    return len(one & other) >= needed


def _handful(glosses: list[Gloss]) -> tuple[Gloss, ...]:
    """The first few, and the first clean one of each part of speech, which an inflection may need."""
    glosses = [gloss for gloss in glosses if gloss.tone != "sexual"] or glosses
    firsts = {gloss.part: gloss for gloss in reversed(glosses) if gloss.tone == "clean"}.values()
    others = [gloss for gloss in glosses if gloss not in firsts][: max(0, MAX_SENSES - len(firsts))]
    return tuple(gloss for gloss in glosses if gloss in firsts or gloss in others)
