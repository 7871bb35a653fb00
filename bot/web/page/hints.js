// What is left to find, and clues.

import { animate, button, byId, fill, make, openSheet, speak } from "./dom.js";
import { count } from "./text.js";

/** @import { Child } from "./dom.js" */
/** @import { Board, Clue, ClueRequest, Hints, Round } from "./types.js" */
/** @typedef {(request: ClueRequest) => void} AskClue */
/**
 * Shows a count: where there are clues, as a button that asks for one for such a word.
 * @typedef {(aim: string, such: string, words: number, ...label: Child[]) => HTMLElement} Counter
 */

const COST = "A clued word scores half, and ties go to fewer clues.";

/**
 * @param {Board} board
 * @param {AskClue} ask
 */
export function drawHints({ round, score, words, hints, clues, cluedWords }, ask) {
  if (!hints || !score.wordsLeft) {
    const revealed = words.filter((each) => each.revealed && !each.bonus).length;
    const isWhole = score.rank === round.ranks.length - 1;
    const how = isWhole
      ? "Every word is found."
      : `No word is left${revealed ? `, with ${revealed} revealed` : ""}.`;
    fill(byId("hints"), make("p", {}, `${how} Only bonus words can still be found.`));
    return;
  }
  const counter = counterFor(round, ask);
  const pairs = Object.entries(hints.pairs).map(([letters, words]) => {
    const pair = letters.toUpperCase();
    return make(
      "li",
      {},
      counter(pair, `a word that starts with ${pair}`, words, make("b", {}, pair), ` ${words}`),
    );
  });
  const pangrams = hints.pangrams
    ? counter("pangram", "a pangram", hints.pangrams, count(hints.pangrams, "pangram"))
    : "no pangram";
  const canAsk = round.hasClues && clues.length < score.wordsLeft;
  const warns = canAsk && round.cluesCost && !cluedWords;
  const asker = button(clues.length ? "New clue" : "Get a clue", () => ask({}), { "data-key": "new clue" });
  if (round.cluesCost) asker.append(" ", make("small", {}, "half points"));
  if (warns) asker.setAttribute("aria-describedby", "clue-note");
  const left = make("p", {}, `Left: ${count(score.wordsLeft, "word")}, `, pangrams);
  fill(
    byId("hints"),
    make("div", { class: "lead" }, left, canAsk && asker),
    ...clues.map((clue) => clueCard(round, clue, ask)),
    round.hasClues &&
      make("p", { id: "clue-note", class: "quiet" }, "Tap a shaded count for a clue.", warns && ` ${COST}`),
    make("h2", {}, "By first two letters"),
    make("ul", { class: "pairs" }, ...pairs),
    make("h2", {}, "By first letter and length"),
    grid(hints, counter),
    hints.bingoNeeds !== null && make("p", { class: "quiet" }, bingo(hints.bingoNeeds)),
  );
}

/**
 * Brings a clue that was just given into sight.
 * @param {Clue} clue
 * @param {boolean} takesFocus As it should when the button that asked for it scrolls away.
 */
export function showClue(clue, takesFocus) {
  speak(`${clue.meaning ?? ""}. ${spell(clue)}`);
  const card = byId(`clue-${clue.id}`);
  if (!card) return;
  if (takesFocus) card.focus({ preventScroll: true });
  const fits = card.offsetHeight < byId("hints").clientHeight;
  card.scrollIntoView({ block: fits && !takesFocus ? "nearest" : "start" });
  animate(card, { opacity: [0.3, 1] }, { duration: 400 });
}

/**
 * @param {Round} round
 * @param {AskClue} ask
 * @returns {Counter}
 */
function counterFor({ hasClues, cluesCost }, ask) {
  return (aim, such, words, ...label) => {
    if (!hasClues) return make("span", { class: "count" }, ...label);
    const take = () => ask({ for: aim });
    // The counts lie close together in a panel that scrolls, so a tap alone must not cost points.
    const confirm = () =>
      openSheet(
        "Take a clue?",
        make("p", {}, `It will be for ${such}. ${COST}`),
        make("div", { class: "offers" }, button("Take the clue", take, { class: "primary" })),
      );
    const element = button("", cluesCost ? confirm : take, {
      class: "count",
      "data-key": aim,
      "aria-label": `Clue for ${such}, ${words} left`,
      ...(cluesCost && { "aria-haspopup": "dialog" }),
    });
    fill(element, ...label);
    return element;
  };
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
    { class: "clue", id: `clue-${clue.id}`, tabindex: "-1", "data-key": `card ${clue.id}` },
    make("p", { class: "pattern", role: "img", "aria-label": spell(clue) }, ...boxes),
    make("p", {}, clue.meaning ?? "The dictionary has no fair clue for this word."),
    round.hasClues && (clue.step === 1 ? button("More letters", next, key) : button("Reveal", confirm, key)),
  );
}

/**
 * @param {Hints} hints
 * @param {Counter} counter
 */
function grid(hints, counter) {
  const rows = Object.entries(hints.byLength);
  const lengths = [...new Set(rows.flatMap(([, cells]) => Object.keys(cells).map(Number)))].sort(
    (a, b) => a - b,
  );
  const head = lengths.map((length) => make("th", { scope: "col" }, `${length}`));
  const cell = (/** @type {string} */ letter, /** @type {number} */ length, words = 0) => {
    const such = `a word of ${length} letters that starts with ${letter}`;
    return make("td", {}, words > 0 && counter(`${letter}${length}`, such, words, `${words}`));
  };
  const body = rows.map(([letter, cells]) =>
    make(
      "tr",
      {},
      make("th", { scope: "row" }, letter.toUpperCase()),
      ...lengths.map((length) => cell(letter.toUpperCase(), length, cells[length])),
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
function spell({ letters }) {
  return `${letters.length} letters: ${[...letters.toUpperCase()].join(", ").replaceAll("_", "blank")}`;
}
