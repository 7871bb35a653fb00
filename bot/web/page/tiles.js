// Draws the honeycomb or the wheel.

import { animate, byId, onPress, svg } from "./dom.js";
import { tr } from "./translation.js";

/** @import { Round } from "./types.js" */
/** @typedef {{outline: string, x: number, y: number}} Shape */

const CELL_RADIUS = 45.5;
const CELL_DISTANCE = 105;
const HUB_RADIUS = 44;
const RING = { inner: 70, outer: 149, inset: 12.5 };
/** @type {Record<Round["kind"], (outerTiles: number) => Shape[]>} */
const SHAPES = { honeycomb, wheel };

export class Tiles {
  /** The center first. @type {{element: SVGElement, label: SVGElement, letter: string}[]} */
  #tiles = [];
  #reusesTiles = true;
  #typed = "";
  /** The tiles that were tapped, latest last: of two alike, the tapped one should dim. @type {number[]} */
  #tapped = [];
  #onLetter;

  /** @param {(letter: string) => void} onLetter */
  constructor(onLetter) {
    this.#onLetter = onLetter;
  }

  /** @param {Round} round */
  draw(round) {
    this.#reusesTiles = round.reusesTiles;
    this.#tapped = [];
    const shapes = SHAPES[round.kind](round.outer.length);
    this.#tiles = shapes.map((shape, index) => this.#tile(shape, index));
    byId("tiles").replaceChildren(...this.#tiles.map((tile) => tile.element));
    this.#place([round.center, ...round.outer]);
  }

  shuffle() {
    const [center = "", ...outer] = this.#tiles.map((tile) => tile.letter);
    const mixed = outer.map((letter) => ({ letter, key: Math.random() })).sort((a, b) => a.key - b.key);
    const letters = mixed.map((each) => each.letter);
    if (letters.join() === outer.join()) letters.push(...letters.splice(0, 1));
    this.#tapped = [];
    this.#place([center, ...letters]);
    for (const { label } of this.#tiles.slice(1)) {
      animate(label, { opacity: [0, 1], scale: [0.4, 1] }, { duration: 260 });
    }
  }

  /**
   * On a wheel, dims the tiles that a word has used.
   * @param {string} typed
   */
  showUsed(typed) {
    this.#typed = typed;
    if (this.#reusesTiles) return;
    const order = [...new Set([...this.#tapped, ...this.#tiles.keys()])];
    /** @type {number[]} */
    const used = [];
    for (const letter of typed) {
      const index = order.find((each) => this.#tiles[each]?.letter === letter && !used.includes(each));
      if (index !== undefined) used.push(index);
    }
    this.#tapped = used;
    for (const [index, tile] of this.#tiles.entries())
      tile.element.classList.toggle("used", used.includes(index));
  }

  /**
   * Shows a typed letter's tile going down.
   * @param {string} letter
   */
  echo(letter) {
    const alike = this.#tiles.filter((tile) => tile.letter === letter);
    const tile = alike.find((each) => !each.element.classList.contains("used"));
    if (tile) pressDown(tile.element);
  }

  /** Sends a wave of gold around the tiles. */
  ripple() {
    for (const [index, { element }] of this.#tiles.entries()) {
      const timing = { duration: 700, delay: index * 60 };
      animate(element, { scale: [1, 1.08, 1] }, timing);
      const face = element.querySelector(".face");
      if (face) animate(face, { color: ["#ffc814"], offset: [0.35] }, timing);
    }
  }

  /** @param {string[]} letters */
  #place(letters) {
    for (const [index, tile] of this.#tiles.entries()) {
      tile.letter = letters[index] ?? "";
      const capital = tile.letter.toUpperCase();
      tile.label.textContent = capital;
      tile.element.setAttribute(
        "aria-label",
        index ? capital : tr("{letter}, center letter", { letter: capital }),
      );
    }
    const [center, ...outer] = letters.map((letter) => letter.toUpperCase());
    byId("tiles").setAttribute(
      "aria-label",
      tr("Center letter: {center}. Outer letters: {outer}.", { center, outer: outer.join(", ") }),
    );
    this.showUsed(this.#typed);
  }

  /**
   * @param {Shape} shape
   * @param {number} index
   */
  #tile({ outline, x, y }, index) {
    const element = svg("g", { class: index ? "tile" : "tile center", role: "button", tabindex: "0" });
    const label = svg("text", { x: `${x}`, y: `${y}`, dy: "0.335em" });
    const top = svg("g", { class: "top" });
    top.append(svg("path", { class: "face", d: outline }), label);
    // "reach" is wider than the tile, so that a tap in the gap between two tiles still counts.
    element.append(
      svg("path", { class: "reach", d: outline }),
      svg("path", { class: "edge", d: outline }),
      top,
    );
    const tile = { element, label, letter: "" };
    const press = () => {
      pressDown(element);
      this.#tapped.push(index);
      this.#onLetter(tile.letter);
    };
    onPress(element, press);
    element.addEventListener("keydown", (event) => {
      if (event.key !== "Enter" && event.key !== " ") return;
      event.preventDefault();
      press();
    });
    return tile;
  }
}

/** @param {SVGElement} tile */
function pressDown(tile) {
  const top = tile.querySelector(".top");
  if (top) animate(top, { translate: ["0 4px", "0 4px", "0 0"] }, { duration: 170 });
}

/**
 * The point at a distance from the middle, so many turns clockwise from the top.
 * @param {number} distance
 * @param {number} turns
 */
function polar(distance, turns) {
  return { x: distance * Math.sin(turns * 2 * Math.PI), y: -distance * Math.cos(turns * 2 * Math.PI) };
}

/** @returns {Shape[]} */
function honeycomb() {
  const sixths = [0, 1, 2, 3, 4, 5].map((index) => index / 6);
  const corners = sixths.map((turns) => polar(CELL_RADIUS, turns + 1 / 12));
  return [{ x: 0, y: 0 }, ...sixths.map((turns) => polar(CELL_DISTANCE, turns))].map(({ x, y }) => ({
    outline: `M${corners.map((corner) => `${x + corner.x} ${y + corner.y}`).join("L")}Z`,
    x,
    y,
  }));
}

/**
 * @param {number} count
 * @returns {Shape[]}
 */
function wheel(count) {
  const hub = `M0 ${-HUB_RADIUS}a${HUB_RADIUS} ${HUB_RADIUS} 0 1 0 0.01 0Z`;
  const sectors = Array.from({ length: count }, (_, index) => {
    /** A corner, set in from the spoke so that the gaps have parallel sides. */
    const corner = (/** @type {number} */ radius, /** @type {number} */ side) => {
      const turns = index / count + side * (0.5 / count - Math.asin(RING.inset / radius) / (2 * Math.PI));
      const { x, y } = polar(radius, turns);
      return `${x} ${y}`;
    };
    const { inner, outer } = RING;
    const outerArc = `M${corner(outer, -1)}A${outer} ${outer} 0 0 1 ${corner(outer, 1)}`;
    const innerArc = `L${corner(inner, 1)}A${inner} ${inner} 0 0 0 ${corner(inner, -1)}Z`;
    return { outline: outerArc + innerArc, ...polar((inner + outer) / 2 + 3, index / count) };
  });
  return [{ outline: hub, x: 0, y: 0 }, ...sectors];
}
