// A solver's report on the page: its totals, any nudge, and as many of its words as were asked for.

import { countTable, letterBoxes } from "./clues.js";
import { button, make } from "./dom.js";
import { drawGrid } from "./drawing.js";
import { tilesOf, wordsLanguage } from "./languages.js";
import { count } from "./text.js";
import { language, tr, trn } from "./translation.js";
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
 * How many entries a report holds, how many there are in all, and a heading that says so.
 * @param {Report} report
 */
export function listOf(report) {
  if ("words" in report) {
    const total = report.word_count;
    return { held: report.words.length, total, heading: total ? count(total, "word") : tr("No words") };
  }
  if ("anagrams" in report) {
    const total = report.count;
    const heading = total ? trn("{count} anagram", "{count} anagrams", total) : tr("No anagrams");
    return { held: report.anagrams.length, total, heading };
  }
  const total = report.solution_count;
  const heading = total ? trn("{count} solution", "{count} solutions", total) : tr("No solutions");
  return { held: report.solutions.length, total, heading };
}

/**
 * @param {Report} report
 * @param {URLSearchParams} query
 * @param {Asked} asked
 * @param {Ask} ask
 * @returns {Child[]}
 */
export function drawReport(report, query, asked, ask) {
  const { total, heading } = listOf(report);
  const cells = "words" in report ? report.cells : undefined;
  const top = [
    make("h2", {}, heading),
    ...[languageNote(), ...facts(report, query)].flatMap((fact) =>
      fact ? make("p", { class: "quiet" }, fact) : [],
    ),
    cells ? drawGrid(cells) : null,
  ];
  if (!total) return top;
  if (!asked.answers && "solutions" in report)
    return [...top, nudge(tr("The best solution"), report.solutions[0] ?? [], asked, ask)];
  if (!asked.answers && "words" in report && cells) return [...top, ...gridNudge(report, asked, ask)];

  const entries = Math.min(asked.entries * 2, MOST_ENTRIES);
  const more = asked.entries < MOST_ENTRIES && button(tr("Show more"), () => ask({ entries }));
  const part = make("p", { class: "quiet" }, tr("These are the first {count}.", { count: asked.entries }));
  const list =
    "words" in report
      ? wordList(report, asked, ask)
      : [wordRows(("anagrams" in report ? report.anagrams : report.solutions).slice(0, asked.entries))];
  return [...top, ...list, ...(asked.entries < total ? [part, more] : [])];
}

/** Names the words' language, unless they and the page are both in English. */
function languageNote() {
  const { code = "en", name } = wordsLanguage() ?? {};
  return (code !== "en" || language !== "en") && `🌐 ${name}`;
}

/**
 * The lines under a report's heading.
 * @param {Report} report
 * @param {URLSearchParams} query
 */
function facts(report, query) {
  const cutShort = report.cut_short && tr("The search was cut short, so there may be more.");
  if ("anagrams" in report)
    return [
      !report.count && query.get("max_words") !== "6" && tr("Raising Max words may find some."),
      cutShort,
    ];
  if ("solutions" in report) {
    const sides = report.sides.map((side) => side.join("").toUpperCase()).join(" · ");
    return [
      trn(
        "{sides}: {count} word can be played.",
        "{sides}: {count} words can be played.",
        report.word_count,
        { sides },
      ),
      cutShort,
    ];
  }
  const { center, points, common_count: common, targets } = report;
  const goals = { good: targets?.good, very_good: targets?.very_good, excellent: targets?.excellent };
  const totals = [
    center && tr("Center {letter}", { letter: center.toUpperCase() }),
    points && count(points, "point"),
    common && trn("{count} common word", "{count} common words", common),
  ];
  return [
    totals.filter(Boolean).join(" · "),
    targets?.good &&
      (common
        ? tr("Targets, in common words: good {good}, very good {very_good}, excellent {excellent}", goals)
        : tr("Targets: good {good}, very good {very_good}, excellent {excellent}", goals)),
    query.has("clue") &&
      report.word_count &&
      !report.clue_count &&
      tr("The dictionary ties none to the clue."),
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
    if (fitting !== undefined && index < fitting) return tr("Best for the clue");
    if (fitting !== undefined)
      return common === false ? tr("Rare words") : fitting ? tr("Other words") : tr("Words");
    const kind = pangram
      ? targets
        ? tr("Full-length words")
        : tr("Pangrams")
      : trn("{count} letter", "{count} letters", tilesOf(word).length);
    return common === false ? tr("{kind}, rare", { kind }) : kind;
  };
  const shown = words.slice(0, asked.entries);
  const [clean, crude] = [shown.filter((each) => !each.crude), shown.filter((each) => each.crude)];
  const offer =
    crude.length > 0 &&
    button(trn("Show {count} crude word", "Show {count} crude words", crude.length), () =>
      ask({ crude: true }),
    );
  return [
    make(
      "p",
      { class: "quiet" },
      cells ? tr("Pick a word to see its path and what it means.") : tr("Pick a word to see what it means."),
    ),
    ...wordGroups(clean, headingOf, cells),
    ...(asked.crude ? wordGroups(crude, () => tr("Crude words"), cells) : [offer]),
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
  const areCommon = clean[0]?.common;
  const words = clean.filter((each) => each.common === clean[0]?.common).map((each) => each.word);
  /** @type {Record<string, Record<string, number>>} */
  const counts = {};
  for (const word of words.map(tilesOf).sort()) {
    const length = word.length < LAST_COLUMN ? word.length : `${LAST_COLUMN}+`;
    const row = counts[word.charAt(0)] ?? {};
    counts[word.charAt(0)] = { ...row, [length]: (row[length] ?? 0) + 1 };
  }
  const card = nudge(
    areCommon ? tr("The longest common word") : tr("The longest word"),
    words.slice(0, 1),
    asked,
    ask,
  );
  if (!words.length) return [card];
  const isCut = report.words.length < report.word_count && report.words.at(-1)?.common === clean[0]?.common;
  const counted = areCommon
    ? trn("{count} common word", "{count} common words", words.length)
    : count(words.length, "word");
  const title = isCut
    ? tr("The longest {words}, by first letter and length", { words: counted })
    : tr("{words}, by first letter and length", { words: counted });
  return [card, make("h3", {}, title), countTable(counts, (number) => `${number}`)];
}

/**
 * The words' first letters, with the buttons that tell more. A word's last letter is never given.
 * @param {string} title
 * @param {string[]} spelled
 * @param {Asked} asked
 * @param {Ask} ask
 */
function nudge(title, spelled, { letters }, ask) {
  const words = spelled.map(tilesOf);
  const openings = words.map((word) =>
    word.slice(0, Math.min(letters, word.length - 1)).padEnd(word.length, "_"),
  );
  const hasMore = words.some((word) => letters < word.length - 1);
  // It stays when it is spent, or Show words would take its place under a finger that is still tapping.
  const more = button(tr("More letters"), () => ask({ letters: letters + 1 }), {
    "aria-disabled": `${!hasMore}`,
  });
  const offers = make(
    "div",
    { class: "offers" },
    more,
    button(tr("Show words"), () => ask({ answers: true })),
  );
  return make(
    "div",
    { class: "clue" },
    words.length > 0 && make("h3", {}, title),
    ...openings.map(letterBoxes),
    offers,
  );
}
