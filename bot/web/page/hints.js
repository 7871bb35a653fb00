// What is left to find, and clues.

import { button, byId, fill, make, openSheet } from "./dom.js";
import { count } from "./text.js";

/** @import { Board, Clue, Hints, Round } from "./types.js" */
/** @typedef {(request: {clue?: number, step?: number}) => void} AskClue */

const COST = "A clued word scores half, and ties go to fewer clues. The counts below are free.";

/**
 * @param {Board} board
 * @param {AskClue} ask
 */
export function drawHints({ round, score, hints, clues, cluedWords }, ask) {
  if (!hints || !score.wordsLeft) {
    fill(byId("hints"), make("p", {}, "Every word is found. Only bonus words can be left."));
    return;
  }
  const pairs = Object.entries(hints.pairs).map(([pair, words]) =>
    make("li", {}, make("b", {}, pair.toUpperCase()), ` ${words}`),
  );
  const pangrams = hints.pangrams ? count(hints.pangrams, "pangram") : "no pangram";
  const left = `Left: ${count(score.wordsLeft, "word")}, ${pangrams}`;
  const canAsk = round.hasClues && clues.length < score.wordsLeft;
  const asker = button(clues.length ? "New clue" : "Get a clue", () => ask({}), { "data-key": "new clue" });
  if (round.cluesCost) asker.append(" ", make("small", {}, "half points"));
  if (round.cluesCost && !cluedWords) asker.setAttribute("aria-describedby", "clue-cost");
  fill(
    byId("hints"),
    make("div", { class: "lead" }, make("p", {}, left), canAsk && asker),
    canAsk && round.cluesCost && !cluedWords && make("p", { id: "clue-cost", class: "quiet" }, COST),
    ...clues.map((clue) => clueCard(round, clue, ask)),
    make("h2", {}, "By first two letters"),
    make("ul", { class: "pairs" }, ...pairs),
    make("h2", {}, "By first letter and length"),
    grid(hints),
    hints.bingoNeeds !== null && make("p", { class: "quiet" }, bingo(hints.bingoNeeds)),
  );
}

/** @param {string} needs */
function bingo(needs) {
  if (!needs) return "Bingo! Every letter has started a word.";
  return `Bingo is a word that starts with each letter. Still needed: ${[...needs.toUpperCase()].join(", ")}.`;
}

/**
 * @param {Round} round
 * @param {Clue} clue
 * @param {AskClue} ask
 */
function clueCard(round, clue, ask) {
  const letters = [...clue.letters.toUpperCase()];
  const boxes = letters.map((letter) => make("span", {}, letter === "_" ? "" : letter));
  const next = () => ask({ clue: clue.id, step: clue.step + 1 });
  const confirm = () =>
    openSheet(
      "Reveal the word?",
      make(
        "p",
        {},
        `It will give no points, and ${round.oneTeam ? "the whole hive" : "you"} can’t be Queen Bee in this puzzle.`,
      ),
      make("div", { class: "offers" }, button("Reveal it", next, { class: "primary" })),
    );
  const key = { "data-key": `clue ${round.id} ${clue.id}` };
  return make(
    "div",
    { class: "clue" },
    make("p", { class: "pattern", role: "img", "aria-label": spell(clue) }, ...boxes),
    make("p", {}, clue.meaning ?? "The dictionary has no fair clue for this word."),
    round.hasClues && (clue.step === 1 ? button("More letters", next, key) : button("Reveal", confirm, key)),
  );
}

/** @param {Hints} hints */
function grid(hints) {
  const rows = Object.entries(hints.byLength);
  const lengths = [...new Set(rows.flatMap(([, cells]) => Object.keys(cells).map(Number)))].sort(
    (a, b) => a - b,
  );
  const head = lengths.map((length) => make("th", { scope: "col" }, `${length}`));
  const body = rows.map(([letter, cells]) =>
    make(
      "tr",
      {},
      make("th", { scope: "row" }, letter.toUpperCase()),
      ...lengths.map((length) => make("td", {}, `${cells[length] ?? ""}`)),
    ),
  );
  const corner = make("th", { scope: "col" }, make("span", { class: "unseen" }, "First letter"));
  return make(
    "table",
    { class: "grid" },
    make("thead", {}, make("tr", {}, corner, ...head)),
    make("tbody", {}, ...body),
  );
}

/**
 * A clue's letters as a screen reader should say them.
 * @param {Clue} clue
 */
export function spell({ letters }) {
  return `${letters.length} letters: ${[...letters.toUpperCase()].join(", ").replaceAll("_", "blank")}`;
}
