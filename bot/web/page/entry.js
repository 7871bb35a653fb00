// The word being made, by tiles, buttons or keys.

import { animate, byId, make, onPress, sheet, speak } from "./dom.js";
import { Tiles } from "./tiles.js";

/** @import { Round } from "./types.js" */

const MIN_LENGTH = 4;
const MAX_LENGTH = 24;
const HOLD_TO_CLEAR_MS = 450;
const input = /** @type {HTMLInputElement} */ (byId("word"));

// A button keeps the focus after a tap or a click, but Enter and Space are then still meant for the word.
let wasPointedAt = false;
addEventListener(
  "pointerdown",
  () => {
    wasPointedAt = true;
  },
  true,
);
addEventListener(
  "keydown",
  (event) => {
    if (event.key === "Tab") wasPointedAt = false;
  },
  true,
);

export class Entry {
  tiles = new Tiles((letter) => this.#set(input.value + letter));
  /** @type {Round | null} */
  #round = null;
  #last = "";
  /** What was typed before the first board came. */
  #early = "";
  #on;

  /** @param {{word(word: string): void, slip(word: string, reason: string): void}} on */
  constructor(on) {
    this.#on = on;
    const erase = byId("delete");
    onPress(erase, () => this.#set(input.value.slice(0, -1)));
    onPress(byId("shuffle"), () => this.#shuffle());
    onPress(byId("enter"), () => this.#enter());
    let holding = 0;
    erase.addEventListener("pointerdown", () => {
      clearTimeout(holding);
      holding = setTimeout(() => this.#set(""), HOLD_TO_CLEAR_MS);
    });
    for (const name of ["pointerup", "pointerleave", "pointercancel"]) {
      erase.addEventListener(name, () => clearTimeout(holding));
    }
    input.addEventListener("input", () => this.#read(false));
    document.addEventListener("keydown", (event) => this.#onKey(event));
    document.addEventListener("paste", () => this.#isPlaying() && input.focus({ preventScroll: true }));
  }

  /** @param {Round} round */
  start(round) {
    this.#round = round;
    this.#last = "";
    this.tiles.draw(round);
    input.value = this.#early;
    this.#early = "";
    this.#read(true);
  }

  #isPlaying() {
    return !sheet.open && input.offsetParent !== null;
  }

  /** @param {KeyboardEvent} event */
  #onKey(event) {
    if (event.ctrlKey || event.metaKey || event.altKey || event.defaultPrevented) return;
    if (!this.#round) return this.#keepEarly(event.key);
    if (!this.#isPlaying()) return;
    if (/^\p{L}$/u.test(event.key) || event.key === "Backspace") {
      input.focus({ preventScroll: true }); // the key then lands in the field
      this.tiles.echo(event.key.toLowerCase());
      return;
    }
    const onControl = event.target instanceof Element && event.target.matches("button, .panel");
    /** @type {Record<string, () => void>} */
    const actions = {
      Enter: () => this.#enter(),
      " ": () => this.#shuffle(),
      Escape: () => this.#set(""),
      ArrowUp: () => this.#set(this.#last),
    };
    const action = actions[event.key];
    if (!action || (onControl && !wasPointedAt)) return;
    event.preventDefault();
    action();
  }

  /** @param {string} key */
  #keepEarly(key) {
    if (key === "Backspace") this.#early = this.#early.slice(0, -1);
    else if (key === "Enter") this.#early += " ";
    else if (key.length === 1) this.#early += key;
  }

  /**
   * Takes in what was typed, pasted or dictated. Of several words, all but the last are entered.
   * @param {boolean} spaceEnters Not for a phone's keyboard, which puts a space after a suggested word.
   */
  #read(spaceEnters) {
    const plain = input.value.normalize("NFKD").toLowerCase();
    const words = (spaceEnters ? plain : plain.trim())
      .split(/[\s,;]+/)
      .map((word) => word.replace(/[^a-z]/g, ""));
    for (const word of words.slice(0, -1)) {
      this.#set(word);
      this.#enter();
    }
    this.#set(words.at(-1) ?? "");
  }

  /** @param {string} text */
  #set(text) {
    const word = text.slice(0, MAX_LENGTH);
    if (input.value !== word) input.value = word;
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

  #enter() {
    const word = input.value;
    if (!word || !this.#round) return;
    this.#last = word;
    this.#set("");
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
  if (word.length < MIN_LENGTH) return `too short, ${MIN_LENGTH} letters or more`;
  const stray = [...word].find((_, index) => !hasTile(round, word, index));
  if (stray) {
    const tiles = occurrences(stray, round.center + round.outer);
    const capital = stray.toUpperCase();
    return tiles ? `the wheel has only ${tiles} ${capital}` : `no ${capital} in this puzzle`;
  }
  return word.includes(round.center) ? null : `needs the center letter, ${round.center.toUpperCase()}`;
}
