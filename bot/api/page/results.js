// A solver's report on the page: its totals, any nudge, and as many of its words as were asked for.

import { countTable, letterBoxes } from "./clues.js";
import { button, make } from "./dom.js";
import { drawGrid } from "./drawing.js";
import { count } from "./text.js";
import { wordGroups, wordRows } from "./words.js";

/** @import { Child } from "./dom.js" */
/** @import { Report, Word, Words } from "./types.js" */
/**
 * How much was asked for: entries of the list, letters of a nudge, the answers to it, and crude words.
 * @typedef {{entries: number, letters: number, answers: boolean, crude: boolean}} Asked
 * @typedef {(more: Partial<Asked>) => void} Ask
 */

export const MOST_ENTRIES = 5000;
const LAST_COLUMN = 8; // letters or more, which in a grid all score alike

/**
 * What a report lists, how many there are in all, and what one is called.
 * @param {Report} report
 */
export function listOf(report) {
  if ("words" in report) return { held: report.words.length, total: report.word_count, noun: "word" };
  if ("anagrams" in report) return { held: report.anagrams.length, total: report.count, noun: "anagram" };
  return { held: report.solutions.length, total: report.solution_count, noun: "solution" };
}

/**
 * @param {Report} report
 * @param {URLSearchParams} query
 * @param {Asked} asked
 * @param {Ask} ask
 * @returns {Child[]}
 */
export function drawReport(report, query, asked, ask) {
  const { total, noun } = listOf(report);
  const cells = "words" in report ? report.cells : undefined;
  const top = [
    make("h2", {}, total ? count(total, noun) : `No ${noun}s`),
    ...facts(report, query).flatMap((fact) => (fact ? make("p", { class: "quiet" }, fact) : [])),
    cells ? drawGrid(cells) : null,
  ];
  if (!total) return top;
  if (!asked.answers && "solutions" in report)
    return [...top, nudge("The best solution", report.solutions[0] ?? [], asked, ask)];
  if (!asked.answers && "words" in report && cells) return [...top, ...gridNudge(report, asked, ask)];

  const entries = Math.min(asked.entries * 2, MOST_ENTRIES);
  const more = asked.entries < MOST_ENTRIES && button("Show more", () => ask({ entries }));
  const part = make("p", { class: "quiet" }, `These are the first ${count(asked.entries, noun)}.`);
  const list =
    "words" in report
      ? wordList(report, asked, ask)
      : [wordRows(("anagrams" in report ? report.anagrams : report.solutions).slice(0, asked.entries))];
  return [...top, ...list, ...(asked.entries < total ? [part, more] : [])];
}

/**
 * The lines under a report's heading.
 * @param {Report} report
 * @param {URLSearchParams} query
 */
function facts(report, query) {
  const cutShort = report.cut_short && "The search was cut short, so there may be more.";
  if ("anagrams" in report) return [!report.count && "Raising Max words may find some.", cutShort];
  if ("solutions" in report) {
    const sides = report.sides.map((side) => side.join("").toUpperCase()).join(" · ");
    return [`${sides}: ${count(report.word_count, "word")} can be played.`, cutShort];
  }
  const { center, points, common_count: common, targets } = report;
  const basis = common ? ", in common words" : "";
  const totals = [
    center && `Center ${center.toUpperCase()}`,
    points && count(points, "point"),
    common && count(common, "common word"),
  ];
  return [
    totals.filter(Boolean).join(" · "),
    targets?.good &&
      `Targets${basis}: good ${targets.good}, very good ${targets.very_good}, excellent ${targets.excellent}`,
    query.has("clue") && report.word_count && !report.clue_count && "The dictionary ties none to the clue.",
    cutShort,
  ];
}

/**
 * @param {Words} report
 * @param {Asked} asked
 * @param {Ask} ask
 */
function wordList({ words, cells, clue_count: fitting, targets }, asked, ask) {
  const headingOf = (/** @type {Word} */ { word, common, pangram }, /** @type {number} */ index) => {
    if (fitting !== undefined && index < fitting) return "Best for the clue";
    if (fitting !== undefined) return common === false ? "Rare words" : fitting ? "Other words" : "Words";
    const kind = pangram ? (targets ? "Full-length words" : "Pangrams") : count(word.length, "letter");
    return common === false ? `${kind}, rare` : kind;
  };
  const shown = words.slice(0, asked.entries);
  const [clean, crude] = [shown.filter((each) => !each.crude), shown.filter((each) => each.crude)];
  const offer =
    crude.length > 0 && button(`Show ${count(crude.length, "crude word")}`, () => ask({ crude: true }));
  return [
    make("p", { class: "quiet" }, `Pick a word to see ${cells ? "its path and " : ""}what it means.`),
    ...wordGroups(clean, headingOf, cells),
    ...(asked.crude ? wordGroups(crude, () => "Crude words", cells) : [offer]),
  ];
}

/**
 * The longest word's first letters, and the counts. Both are of the common words, if there are any.
 * @param {Words} report
 * @param {Asked} asked
 * @param {Ask} ask
 */
function gridNudge(report, asked, ask) {
  const clean = report.words.filter((each) => !each.crude);
  const kind = clean[0]?.common ? "common word" : "word";
  const words = clean.filter((each) => each.common === clean[0]?.common).map((each) => each.word);
  /** @type {Record<string, Record<string, number>>} */
  const counts = {};
  for (const word of words.toSorted()) {
    const length = word.length < LAST_COLUMN ? word.length : `${LAST_COLUMN}+`;
    const row = counts[word.charAt(0)] ?? {};
    counts[word.charAt(0)] = { ...row, [length]: (row[length] ?? 0) + 1 };
  }
  const card = nudge(`The longest ${kind}`, words.slice(0, 1), asked, ask);
  if (!words.length) return [card];
  const isCut = report.words.length < report.word_count && report.words.at(-1)?.common === clean[0]?.common;
  const title = `${isCut ? "The longest " : ""}${count(words.length, kind)}, by first letter and length`;
  return [card, make("h3", {}, title), countTable(counts, (number) => `${number}`)];
}

/**
 * The words' first letters, with the buttons that tell more. A word's last letter is never given.
 * @param {string} title
 * @param {string[]} words
 * @param {Asked} asked
 * @param {Ask} ask
 */
function nudge(title, words, { letters }, ask) {
  const openings = words.map((word) =>
    word.slice(0, Math.min(letters, word.length - 1)).padEnd(word.length, "_"),
  );
  const hasMore = words.some((word) => letters < word.length - 1);
  // It stays when it is spent, or Show words would take its place under a finger that is still tapping.
  const more = button("More letters", () => ask({ letters: letters + 1 }), {
    "aria-disabled": `${!hasMore}`,
  });
  const offers = make(
    "div",
    { class: "offers" },
    more,
    button("Show words", () => ask({ answers: true })),
  );
  return make(
    "div",
    { class: "clue" },
    words.length > 0 && make("h3", {}, title),
    ...openings.map(letterBoxes),
    offers,
  );
}
