// What a page tells about words: their letters so far, their counts and their meanings.

import { make } from "./dom.js";
import { tr } from "./translation.js";

/** @import { Child } from "./dom.js" */

/**
 * A box for each letter of a word.
 * @param {string} letters With _ for each one that is not given.
 */
export function letterBoxes(letters) {
  const boxes = [...letters.toUpperCase()].map((letter) => make("span", {}, letter === "_" ? "" : letter));
  return make("p", { class: "pattern", role: "img", "aria-label": spell(letters) }, ...boxes);
}

/**
 * Such letters as a screen reader should say them.
 * @param {string} letters
 */
export function spell(letters) {
  const said = [...letters.toUpperCase()].join(", ").replaceAll("_", tr("blank"));
  return tr("{count} letters: {letters}", { count: letters.length, letters: said });
}

/**
 * A table of how many words have each first letter and length.
 * @param {Record<string, Record<string, number>>} counts By letter, and then by length, such as 4 or 8+.
 * @param {(words: number, letter: string, length: string) => Child} show Fills a cell that has words.
 */
export function countTable(counts, show) {
  const rows = Object.entries(counts);
  const lengths = [...new Set(rows.flatMap(([, cells]) => Object.keys(cells)))].sort(
    (a, b) => Number.parseInt(a, 10) - Number.parseInt(b, 10),
  );
  const head = lengths.map((length) => make("th", { scope: "col" }, length));
  const cell = (/** @type {string} */ letter, /** @type {string} */ length, words = 0) =>
    make("td", {}, words > 0 && show(words, letter, length));
  const body = rows.map(([letter, cells]) =>
    make(
      "tr",
      {},
      make("th", { scope: "row" }, letter.toUpperCase()),
      ...lengths.map((length) => cell(letter.toUpperCase(), length, cells[length])),
    ),
  );
  const corner = make("th", { scope: "col" }, make("span", { class: "unseen" }, tr("First letter")));
  return make(
    "table",
    { class: "grid" },
    make("thead", {}, make("tr", {}, corner, ...head)),
    make("tbody", {}, ...body),
  );
}

/**
 * A word's meanings, each after its part of speech.
 * @param {{part: string, text: string}[]} senses
 */
export function senseList(senses) {
  const items = senses.map(({ part, text }) =>
    make("li", {}, make("span", { class: "part" }, part), ` ${text}`),
  );
  return make("ol", {}, ...items);
}
