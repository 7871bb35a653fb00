// What a key means: its letter in any layout, and whether it is for the word or for a button.

const OTHER_SCRIPT = /[^\p{Script=Latin}\p{Script=Common}]/u;
// The Hebrew, Greek and Bulgarian layouts have punctuation on these keys.
const SPARE_KEYS = ["KeyQ/", "KeyW'", "KeyQ;", "KeyQ,"];

/**
 * In a layout with no Latin letters, the one that is also printed on the key. Other layouts keep their own.
 * @param {KeyboardEvent} event
 */
export function printedLetter({ key, code }) {
  // A key that types two letters, as one in Arabic does, may have no name.
  const isForeign =
    ["", "Unidentified"].includes(key) || OTHER_SCRIPT.test(key) || SPARE_KEYS.includes(code + key);
  return isForeign && /^Key[A-Z]$/.test(code) ? code.slice(-1).toLowerCase() : null;
}

/**
 * Whether the keyboard's own software is handling the key.
 * @param {KeyboardEvent} event
 */
export function isComposingKey(event) {
  return event.keyCode === 229;
}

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

/**
 * Whether the key is for a control that the player reached by keyboard.
 * @param {KeyboardEvent} event
 */
export function isForControl({ key, target }) {
  if (wasPointedAt || key === "Escape" || !(target instanceof Element)) return false;
  return target.matches("button, .tile, .panel");
}
