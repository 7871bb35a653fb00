// What is left to find, and clues.

import { countTable, letterBoxes, spell } from "./clues.js";
import { animate, button, byId, fill, make, openSheet, speak } from "./dom.js";
import { count } from "./text.js";
import { tr, trn } from "./translation.js";

/** @import { Child } from "./dom.js" */
/** @import { Board, Clue, ClueRequest, Hints, Round } from "./types.js" */
/** @typedef {(request: ClueRequest) => void} AskClue */
/**
 * Shows a count: where there are clues, as a button that asks for one for such a word.
 * @typedef {(aim: string, such: string, words: number, ...label: Child[]) => HTMLElement} Counter
 */

const COST = tr("A clued word scores half, and ties go to fewer clues.");

/**
 * @param {Board} board
 * @param {AskClue} ask
 */
export function drawHints({ round, score, words, hints, clues, cluedWords }, ask) {
  if (!hints || !score.wordsLeft) {
    const revealed = words.filter((each) => each.revealed && !each.bonus).length;
    const isWhole = score.rank === round.ranks.length - 1;
    const how = isWhole
      ? tr("Every word is found.")
      : revealed
        ? trn("No word is left, with {count} revealed.", "No word is left, with {count} revealed.", revealed)
        : tr("No word is left.");
    fill(byId("hints"), make("p", {}, `${how} ${tr("Only bonus words can still be found.")}`));
    return;
  }
  const counter = counterFor(round, ask);
  const pairs = Object.entries(hints.pairs).map(([letters, words]) => {
    const pair = letters.toUpperCase();
    return make(
      "li",
      {},
      counter(
        pair,
        tr("a word that starts with {letters}", { letters: pair }),
        words,
        make("b", {}, pair),
        ` ${words}`,
      ),
    );
  });
  const pangrams = hints.pangrams
    ? counter("pangram", tr("a pangram"), hints.pangrams, count(hints.pangrams, "pangram"))
    : tr("no pangram");
  const canAsk = round.hasClues && clues.length < score.wordsLeft;
  const warns = canAsk && round.cluesCost && !cluedWords;
  const asker = button(clues.length ? tr("New clue") : tr("Get a clue"), () => ask({}), {
    "data-key": "new clue",
  });
  if (round.cluesCost) asker.append(" ", make("small", {}, tr("half points")));
  if (warns) asker.setAttribute("aria-describedby", "clue-note");
  const left = make(
    "p",
    {},
    `${trn("Left: {count} word", "Left: {count} words", score.wordsLeft)}, `,
    pangrams,
  );
  fill(
    byId("hints"),
    make("div", { class: "lead" }, left, canAsk && asker),
    ...clues.map((clue) => clueCard(round, clue, ask)),
    round.hasClues &&
      make(
        "p",
        { id: "clue-note", class: "quiet" },
        tr("Tap a shaded count for a clue."),
        warns && ` ${COST}`,
      ),
    make("h2", {}, tr("By first two letters")),
    make("ul", { class: "pairs" }, ...pairs),
    make("h2", {}, tr("By first letter and length")),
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
  speak(`${clue.meaning ?? ""}. ${spell(clue.letters)}`);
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
        tr("Take a clue?"),
        make("p", {}, `${tr("It will be for {such}.", { such })} ${COST}`),
        make("div", { class: "offers" }, button(tr("Take the clue"), take, { class: "primary" })),
      );
    const element = button("", cluesCost ? confirm : take, {
      class: "count",
      "data-key": aim,
      "aria-label": tr("Clue for {such}, {count} left", { such, count: words }),
      ...(cluesCost && { "aria-haspopup": "dialog" }),
    });
    fill(element, ...label);
    return element;
  };
}

/** @param {string} needs */
function bingo(needs) {
  if (!needs) return tr("Bingo! Every letter has started a word.");
  return tr("Bingo is a word that starts with each letter. Still needed: {letters}.", {
    letters: [...needs.toUpperCase()].join(", "),
  });
}

/**
 * @param {Round} round
 * @param {Clue} clue
 * @param {AskClue} ask
 */
function clueCard(round, clue, ask) {
  const next = () => ask({ clue: clue.id, step: clue.step + 1 });
  const confirm = () =>
    openSheet(
      tr("Reveal the word?"),
      make(
        "p",
        {},
        round.oneTeam
          ? tr("It will give no points, and the whole hive can’t be Queen Bee in this puzzle.")
          : tr("It will give no points, and you can’t be Queen Bee in this puzzle."),
      ),
      make("div", { class: "offers" }, button(tr("Reveal it"), next, { class: "primary" })),
    );
  const key = { "data-key": `clue ${round.id} ${clue.id}` };
  return make(
    "div",
    { class: "clue", id: `clue-${clue.id}`, tabindex: "-1", "data-key": `card ${clue.id}` },
    letterBoxes(clue.letters),
    round.hasDictionary &&
      make("p", {}, clue.meaning ?? tr("The dictionary has no fair clue for this word.")),
    round.hasClues &&
      (clue.step === 1 ? button(tr("More letters"), next, key) : button(tr("Reveal"), confirm, key)),
  );
}

/**
 * @param {Hints} hints
 * @param {Counter} counter
 */
function grid(hints, counter) {
  return countTable(hints.byLength, (words, letter, length) => {
    const such = tr("a word of {count} letters that starts with {letter}", { count: length, letter });
    return counter(`${letter}${length}`, such, words, `${words}`);
  });
}
