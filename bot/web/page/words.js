// The lists of found and missed words, and their definitions.

import { explain, request } from "./api.js";
import { senseList } from "./clues.js";
import { button, byId, fill, make, openSheet } from "./dom.js";
import { count, headword } from "./text.js";
import { tr, trn } from "./translation.js";

/** @import { Board, Definition, Word } from "./types.js" */

const MOST_RECENT = 10;

/** @param {Board} board */
export function drawWords({ round, words, missed }) {
  const own = words.filter((each) => !each.by && !each.revealed);
  const everyday = words.filter((each) => !each.bonus && !each.revealed).length;
  byId("words-label").textContent = missed ? tr("Answers") : tr("Words");
  byId("words-count").textContent = `${everyday}/${round.words}`;

  const recent = words
    .filter((each) => !each.revealed)
    .slice(-MOST_RECENT)
    .reverse();
  const goal = trn(
    "Find {count} word, each with the letter {letter}.",
    "Find {count} words, each with the letter {letter}.",
    round.words,
    { letter: round.center.toUpperCase() },
  );
  fill(
    byId("recent"),
    ...recent.flatMap((each) => [make("span", { class: classOf(each) }, each.word), " "]),
    !recent.length && goal,
  );

  /** A heading and its words. */
  const group = (/** @type {string} */ title, /** @type {Word[]} */ some) => {
    if (!some.length) return [];
    const sorted = [...some].sort(
      (a, b) => Number(b.pangram) - Number(a.pangram) || a.word.localeCompare(b.word, round.language),
    );
    const items = sorted.map((each) => make("li", {}, wordButton(round.id, each)));
    return [
      make("h2", {}, `${title} `, make("small", {}, `${some.length}`)),
      make("ul", { class: "words" }, ...items),
    ];
  };
  const groups = [
    ...group(tr("Missed"), missed ?? []),
    ...group(
      tr("Your words"),
      own.filter((each) => !each.bonus),
    ),
    ...group(
      tr("Your bonus words"),
      own.filter((each) => each.bonus),
    ),
    ...group(
      tr("Found by others"),
      words.filter((each) => each.by && !each.revealed),
    ),
    ...group(
      tr("Revealed, for no points"),
      words.filter((each) => each.revealed),
    ),
  ];
  const none = round.closed ? tr("No word can be shown yet.") : `${goal} ${tr("They will gather here.")}`;
  const note = groups.length ? tr("Pick a word to see what it means.") : none;
  fill(byId("words"), ...groups, make("p", { class: "quiet" }, note));
}

/** @param {Word} word */
function classOf(word) {
  return `word${word.pangram ? " pangram" : ""}${word.bonus ? " bonus" : ""}`;
}

/**
 * @param {number} roundId
 * @param {Word} word
 */
function wordButton(roundId, word) {
  return button(word.word, () => void define(roundId, word), {
    class: classOf(word),
    "data-round": `${roundId}`,
    "aria-haspopup": "dialog",
    "aria-label": word.pangram ? `${word.word}, ${tr("pangram")}` : word.word,
  });
}

/**
 * @param {number} roundId
 * @param {Word} word
 */
async function define(roundId, word) {
  const facts = make("p", { class: "quiet" }, count(word.points, "point"));
  if (word.halved) facts.append(" · ", tr("half, after a clue"));
  if (word.pangram) facts.append(" · ", tr("pangram"));
  if (word.bonus) facts.append(" · ", tr("bonus word"));
  if (word.by) facts.append(` · ${tr("found by")} `, make("bdi", {}, word.by));
  const meaning = make("div", { "aria-live": "polite" }, make("p", {}, tr("Looking it up…")));
  openSheet(headword(word.word), facts, meaning);
  try {
    /** @type {Definition} */
    const { senses, note, page, finders } = await request(
      `rounds/${roundId}/words/${encodeURIComponent(word.word)}`,
    );
    if (finders !== null)
      facts.append(
        " · ",
        finders ? trn("found by {count} player", "found by {count} players", finders) : tr("found by nobody"),
      );
    const link =
      page && make("a", { href: page, target: "_blank", rel: "noreferrer" }, tr("Look it up in Wiktionary"));
    fill(
      meaning,
      senses.length > 0 && senseList(senses),
      link && make("p", {}, link),
      note && make("p", { class: "quiet" }, note),
    );
  } catch (error) {
    fill(meaning, make("p", {}, explain(error)));
  }
}
