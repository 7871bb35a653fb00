// Small helpers for building the page. Text always goes in as text, never as HTML.

import { closeOnBack, matchHistory } from "./history.js";

/** @typedef {Node | string | false | null} Child */

/** @param {string} id */
export function byId(id) {
  return /** @type {HTMLElement} */ (document.getElementById(id));
}

/**
 * Makes an element.
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {Record<string, string>} attributes
 * @param {Child[]} children
 */
export function make(tag, attributes = {}, ...children) {
  const element = document.createElement(tag);
  for (const [name, value] of Object.entries(attributes)) element.setAttribute(name, value);
  element.append(...present(children));
  return element;
}

/**
 * Makes an element of a drawing.
 * @param {string} tag
 * @param {Record<string, string>} attributes
 * @param {Child[]} children
 */
export function svg(tag, attributes, ...children) {
  const element = document.createElementNS("http://www.w3.org/2000/svg", tag);
  for (const [name, value] of Object.entries(attributes)) element.setAttribute(name, value);
  element.append(...present(children));
  return element;
}

/**
 * Makes a button. Its `data-key` lets it keep the focus when its panel is drawn again.
 * @param {string} label
 * @param {() => void} action
 * @param {Record<string, string>} attributes
 */
export function button(label, action, attributes = {}) {
  const element = make("button", { type: "button", "data-key": label, ...attributes }, label);
  element.addEventListener("click", action);
  return element;
}

/**
 * Makes a drop-down list.
 * @param {string} name
 * @param {{value: string, label: string}[]} options
 * @param {string} chosen
 * @param {(value: string) => void} choose
 */
export function select(name, options, chosen, choose) {
  const items = options.map(({ value, label }) =>
    make("option", value === chosen ? { value, selected: "" } : { value }, label),
  );
  const element = make("select", { "aria-label": name, "data-key": name }, ...items);
  element.addEventListener("change", () => choose(element.value));
  return element;
}

/**
 * One of a few buttons, of which one is down.
 * @param {string} label
 * @param {boolean} isDown
 * @param {() => void} action
 */
export function toggle(label, isDown, action) {
  return button(label, action, { "aria-pressed": `${isDown}` });
}

/**
 * Replaces an element's children, unless they would look the same, and keeps the keyboard's place.
 * @param {HTMLElement} parent
 * @param {Child[]} children
 */
export function fill(parent, ...children) {
  const next = /** @type {HTMLElement} */ (parent.cloneNode());
  next.append(...present(children));
  if (next.isEqualNode(parent)) return;
  const key = parent.querySelector(":focus")?.getAttribute("data-key");
  parent.replaceChildren(...next.childNodes);
  if (!key) return;
  const same = parent.querySelector(`[data-key="${CSS.escape(key)}"]`);
  (same instanceof HTMLElement ? same : parent).focus({ preventScroll: true });
}

/** @param {Child[]} children */
function present(children) {
  return children.filter((child) => child !== false && child !== null);
}

/**
 * Acts as soon as a finger or mouse button goes down, so that fast and overlapping taps all count, and the
 * focus stays where it is. Keyboards and screen readers send only a click.
 * @param {HTMLElement | SVGElement} element
 * @param {() => void} action
 */
export function onPress(element, action) {
  let pressed = false;
  element.addEventListener("pointerdown", (event) => {
    if (/** @type {PointerEvent} */ (event).button !== 0) return;
    pressed = true;
    action();
  });
  element.addEventListener("mousedown", (event) => event.preventDefault());
  // Without a click after a touch, a browser can neither zoom on a double tap nor press a neighbor.
  element.addEventListener("touchend", (event) => {
    if (pressed && event.cancelable) event.preventDefault();
  });
  element.addEventListener("click", (event) => {
    if (!pressed || /** @type {MouseEvent} */ (event).detail === 0) action();
    pressed = false;
  });
}

const reducedMotion = matchMedia("(prefers-reduced-motion: reduce)");

/**
 * Animates an element, unless the player has asked for less motion.
 * @param {Element} element
 * @param {PropertyIndexedKeyframes} frames
 * @param {KeyframeAnimationOptions} options
 */
export function animate(element, frames, options) {
  return reducedMotion.matches ? null : element.animate(frames, { easing: "ease-out", ...options });
}

/**
 * Has a screen reader say something.
 * @param {string} text
 */
export function speak(text) {
  const line = make("p", {}, text);
  byId("spoken").append(line);
  setTimeout(() => line.remove(), 5000);
}

/**
 * Opens the page's one dialog.
 * @param {string} title
 * @param {Child[]} children
 */
export function openSheet(title, ...children) {
  byId("sheet-title").textContent = title;
  byId("sheet-body").replaceChildren(...present(children));
  if (!sheet.open) sheet.showModal();
  byId("sheet-body").scrollTop = 0;
  matchHistory();
}

export const sheet = /** @type {HTMLDialogElement} */ (byId("sheet"));
closeOnBack({ isOpen: () => sheet.open, close: () => sheet.close() });
sheet.addEventListener("close", matchHistory);
sheet.addEventListener("click", (event) => {
  if (event.target === sheet) sheet.close();
});
