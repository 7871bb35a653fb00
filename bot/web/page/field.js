// The text field behind the word. It reads what is typed, swiped, dictated or pasted.
//
// A phone's keyboard composes: it sends its whole word again with each key, to replace what it sent before.
// Writing to the field makes it lose that place, so while it composes the field is only read.

import { byId } from "./dom.js";

const MAX_LENGTH = 24;
/** Unicode has no decomposition for these. @type {Record<string, string>} */
const RESPELLED = { ı: "i", ß: "ss", œ: "oe", æ: "ae" };
const input = /** @type {HTMLInputElement} */ (byId("word"));

export class Field {
  /** The last word in the field, in the letters of the alphabet. */
  word = "";
  alphabet = "";
  #isComposing = false;
  #entersOnCommit = false;
  /** How many words before the last are entered, but could not be removed yet. */
  #entered = 0;
  #on;

  /** @param {{change(word: string): void, enter(word: string): void, foreign(): void}} on */
  constructor(on) {
    this.#on = on;
    input.addEventListener("compositionstart", () => {
      this.#isComposing = true;
    });
    input.addEventListener("compositionend", () => {
      this.#isComposing = false;
      this.#read();
      if (this.#entersOnCommit) this.enter();
    });
    input.addEventListener("input", () => this.#read());
  }

  get isShown() {
    return input.offsetParent !== null;
  }

  focus() {
    input.focus({ preventScroll: true });
  }

  /** @param {string} text */
  set(text) {
    this.#endComposing();
    input.value = text;
    this.#read();
  }

  /**
   * Puts text in at the caret.
   * @param {string} text
   */
  insert(text) {
    this.#endComposing();
    input.setRangeText(text, input.selectionStart ?? 0, input.selectionEnd ?? 0, "end");
    this.#read();
  }

  /** Removes the unseen space after a suggested word, so that Backspace takes a letter. */
  trim() {
    if (!this.#isComposing && input.value.endsWith(" ")) input.value = this.word;
  }

  enter() {
    const { word } = this;
    this.set("");
    if (word) this.#on.enter(word);
  }

  /** For an Enter that the keyboard takes for itself. It is about to put its word in for good. */
  enterOnCommit() {
    if (this.#isComposing) this.#entersOnCommit = true;
    else this.enter();
  }

  /** Only a loss of focus makes every keyboard forget its word. */
  #endComposing() {
    this.#entersOnCommit = false;
    if (!this.#isComposing) return;
    input.blur();
    this.#isComposing = false;
    this.#entered = 0;
    this.focus();
  }

  /** Of several words, all but the last are entered. A comma enters that too, but keyboards add spaces unasked. */
  #read() {
    const text = input.value
      .normalize()
      .toLowerCase()
      .replace(/\P{ASCII}/gu, (each) => this.#fold(each));
    const other = new RegExp(`[^${this.alphabet}]`, "g");
    const words = text
      .split(/[\s,;]+/)
      .map((word) => word.replace(other, "").slice(0, MAX_LENGTH))
      .filter(Boolean);
    this.word = /[,;]\s*$/.test(text) ? "" : (words.pop() ?? "");
    const finished = words.slice(this.#entered);
    this.#entered = this.#isComposing ? words.length : 0;
    // The space stays, to part this word from the next that is swiped.
    const tidy = this.word && /\s$/.test(text) ? `${this.word} ` : this.word;
    if (!this.#isComposing && input.value.toLowerCase() !== tidy) input.value = tidy;
    for (const word of finished) this.#on.enter(word);
    this.#on.change(this.word);
    if (/\p{L}/u.test(text.match(other)?.join("") ?? "")) this.#on.foreign();
  }

  /** @param {string} character */
  #fold(character) {
    if (this.alphabet.includes(character)) return character;
    return RESPELLED[character] ?? character.normalize("NFKD").toLowerCase();
  }
}
