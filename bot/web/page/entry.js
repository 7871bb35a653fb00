// The word being made, by tiles, buttons or keys.

import { animate, byId, make, onPress, sheet, speak } from "./dom.js";
import { Field } from "./field.js";
import { isComposingKey, isForControl, printedLetter } from "./keys.js";
import { Tiles } from "./tiles.js";
import { tr } from "./translation.js";

/** @import { Round } from "./types.js" */

const MIN_LENGTH = 4;
const HOLD_TO_CLEAR_MS = 450;

export class Entry {
  tiles = new Tiles((letter) => this.#field.set(this.#field.word + letter));
  #field = new Field({
    change: (word) => this.#draw(word),
    enter: (word) => this.#enter(word),
    foreign: () => this.#on.foreign(),
  });
  /** @type {Round | null} */
  #round = null;
  #last = "";
  /** What was typed before the first board came. */
  #early = "";
  #on;

  /** @param {{word(word: string): void, slip(word: string, reason: string): void, foreign(): void}} on */
  constructor(on) {
    this.#on = on;
    const field = this.#field;
    const erase = byId("delete");
    onPress(erase, () => field.set(field.word.slice(0, -1)));
    onPress(byId("shuffle"), () => this.#shuffle());
    onPress(byId("enter"), () => field.enter());
    let holding = 0;
    erase.addEventListener("pointerdown", () => {
      clearTimeout(holding);
      holding = setTimeout(() => field.set(""), HOLD_TO_CLEAR_MS);
    });
    for (const name of ["pointerup", "pointerleave", "pointercancel"]) {
      erase.addEventListener(name, () => clearTimeout(holding));
    }
    // Captured, to come before whatever has the focus.
    document.addEventListener("keydown", (event) => this.#onKey(event), true);
    document.addEventListener("paste", (event) => this.#onPaste(event));
  }

  /** @param {Round} round */
  start(round) {
    this.#round = round;
    this.#last = "";
    this.tiles.draw(round);
    this.#field.alphabet = round.alphabet;
    this.#field.set(this.#early);
    if (this.#early.endsWith(" ")) this.#field.enter();
    this.#early = "";
  }

  #isPlaying() {
    return !sheet.open && this.#field.isShown;
  }

  /** @param {ClipboardEvent} event */
  #onPaste(event) {
    if (!this.#isPlaying()) return;
    event.preventDefault();
    this.#field.focus();
    // Left to itself, the field would drop a list's last line break, and join its word to the next.
    this.#field.insert((event.clipboardData?.getData("text") ?? "").replace(/\s+/g, " "));
  }

  /** @param {KeyboardEvent} event */
  #onKey(event) {
    if (event.ctrlKey || event.metaKey || event.altKey) return;
    const field = this.#field;
    const printed = printedLetter(event);
    const key = printed ?? event.key;
    if (!this.#round) return this.#keepEarly(key);
    if (!this.#isPlaying()) return;
    if (isComposingKey(event)) {
      if (key === "Enter" || event.code.endsWith("Enter")) field.enterOnCommit();
      return;
    }
    if (/^\p{L}$/u.test(key) || key === "Backspace") {
      field.focus(); // the key then lands in the field
      this.tiles.echo(key.toLowerCase());
      if (key === "Backspace") field.trim();
      if (!printed) return;
      event.preventDefault();
      return field.insert(printed);
    }
    /** @type {Record<string, () => void>} */
    const actions = {
      Enter: () => field.enter(),
      " ": () => this.#shuffle(),
      Escape: () => field.set(""),
      ArrowUp: () => field.set(this.#last),
    };
    const action = actions[key];
    if (!action || isForControl(event)) return;
    event.preventDefault();
    event.stopPropagation();
    action();
  }

  /** @param {string} key */
  #keepEarly(key) {
    if (key === "Backspace") this.#early = this.#early.slice(0, -1);
    else if (key === "Enter") this.#early += " ";
    else if (key.length === 1) this.#early += key;
  }

  /** @param {string} word */
  #draw(word) {
    const round = this.#round;
    if (!round) return;
    const letters = [...word].map((letter, index) => {
      const kind = !hasTile(round, word, index) ? "stray" : letter === round.center ? "center" : "";
      return make("span", { class: kind }, letter);
    });
    byId("typed").replaceChildren(...letters);
    byId("entry").style.setProperty("--letters", `${word.length}`);
    this.tiles.showUsed(word);
  }

  #shuffle() {
    this.tiles.shuffle();
    const icon = byId("shuffle").firstElementChild;
    if (icon) animate(icon, { rotate: ["0deg", "-180deg"] }, { duration: 300 });
    speak(byId("tiles").getAttribute("aria-label") ?? "");
  }

  /** @param {string} word */
  #enter(word) {
    if (!this.#round) return;
    this.#last = word;
    const reason = slipIn(word, this.#round);
    if (reason) this.#on.slip(word, reason);
    else this.#on.word(word);
  }
}

/**
 * Whether the puzzle has a tile for one letter of a word. A wheel's tiles serve once each.
 * @param {Round} round
 * @param {string} word
 * @param {number} index
 */
function hasTile(round, word, index) {
  const letter = word.charAt(index);
  const needed = round.reusesTiles ? 1 : occurrences(letter, word.slice(0, index + 1));
  return occurrences(letter, round.center + round.outer) >= needed;
}

/**
 * @param {string} letter
 * @param {string} text
 */
function occurrences(letter, text) {
  return text.split(letter).length - 1;
}

/**
 * What is wrong with a word, as far as the letters alone can tell. All else is for the server to judge.
 * @param {string} word
 * @param {Round} round
 */
function slipIn(word, round) {
  if (word.length < MIN_LENGTH) return tr("too short, {count} letters or more", { count: MIN_LENGTH });
  if (round.typedAs.some((letters) => word.includes(letters))) return null;
  const stray = [...word].find((_, index) => !hasTile(round, word, index));
  if (stray) {
    const tiles = occurrences(stray, round.center + round.outer);
    const letter = stray.toUpperCase();
    return tiles
      ? tr("the wheel has only {count} {letter}", { count: tiles, letter })
      : tr("no {letter} in this puzzle", { letter });
  }
  return word.includes(round.center)
    ? null
    : tr("needs the center letter, {letter}", { letter: round.center.toUpperCase() });
}
