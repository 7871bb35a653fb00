// The lists of words, and the sheet that a press on one opens.

import { get } from "./api.js";
import { senseList } from "./clues.js";
import { button, fill, make, openSheet } from "./dom.js";
import { drawGrid } from "./drawing.js";
import { wordsLanguage } from "./languages.js";
import { capitalized, count } from "./text.js";
import { tr } from "./translation.js";

/** @import { Cells, Word } from "./types.js" */

/**
 * The words under their headings, in the order in which those first come up.
 * @param {Word[]} words
 * @param {(word: Word, index: number) => string} headingOf
 * @param {Cells} [cells]
 */
export function wordGroups(words, headingOf, cells) {
  const headings = words.map(headingOf);
  return [...new Set(headings)].flatMap((heading) => {
    const some = words.filter((_, index) => headings[index] === heading);
    const items = some.map((each) => make("li", {}, wordButton(each, each.word, cells)));
    return [make("h3", {}, heading), make("ul", { class: "words" }, ...items)];
  });
}

/**
 * Anagrams or chains, one on each line.
 * @param {string[][]} rows
 */
export function wordRows(rows) {
  const items = rows.map((row, place) =>
    make("li", { class: "words" }, ...row.map((word) => wordButton({ word }, `${place} ${word}`))),
  );
  return make("ol", { class: "rows" }, ...items);
}

/**
 * @param {Word} word
 * @param {string} key
 * @param {Cells} [cells]
 */
function wordButton(word, key, cells) {
  return button(word.word, () => void define(word, cells), {
    class: `word${word.pangram ? " pangram" : ""}${word.common === false ? " rare" : ""}`,
    "data-key": `word ${key}`,
    lang: wordsLanguage()?.code ?? "en",
    "aria-haspopup": "dialog",
  });
}

/**
 * Shows a word's meaning. Its path is drawn there too, where it is in view however long the list is.
 * @param {Word} word
 * @param {Cells} [cells]
 */
async function define({ word, points, path }, cells) {
  const meaning = make("div", { "aria-live": "polite" }, make("p", {}, tr("Looking it up…")));
  const score = points ? make("p", { class: "quiet" }, count(points, "point")) : null;
  openSheet(
    wordsLanguage()?.code === "en" ? capitalized(word) : word,
    cells ? drawGrid(cells, path) : null,
    score,
    meaning,
  );
  const language = wordsLanguage();
  if (language && !language.dictionary) {
    const href = `https://${language.code}.wiktionary.org/wiki/${encodeURIComponent(word)}`;
    const link = make("a", { href, target: "_blank", rel: "noreferrer" }, tr("Look it up in Wiktionary"));
    return fill(meaning, make("p", {}, link));
  }
  try {
    const [{ senses }] = await get("define", { word });
    fill(
      meaning,
      senses.length ? senseList(senses) : make("p", {}, tr("The dictionary has no meaning for it.")),
    );
  } catch (error) {
    fill(meaning, make("p", {}, /** @type {Error} */ (error).message));
  }
}
