// Tells the player how a guess went, and celebrates.

import { animate, byId, make, speak } from "./dom.js";
import { capitalized, count } from "./text.js";
import { tr } from "./translation.js";

/** @import { Word } from "./types.js" */

const SHOWN_MS = 3500;
const CONFETTI_COLORS = ["#ffc814", "#f59e0b", "#ffe58a", "#e8762c", "#7bb661"];
let hiding = 0;

/**
 * @param {Word} find
 * @param {string | null} rank The rank that the word reached, if a new one.
 * @param {boolean} passedPar
 */
export function showFind(find, rank, passedPar) {
  const praise = find.pangram ? tr("Pangram!") : find.bonus ? tr("Bonus word!") : null;
  const climb = rank ? tr("Up to {rank}!", { rank }) : find.halved ? tr("Half, after a clue") : "";
  const news = passedPar ? `${praise ?? ""} ${tr("Par beaten!")}` : (praise ?? climb);
  const points = find.points ? make("span", { class: "gain" }, `+${find.points}`) : null;
  show(find.pangram || rank || passedPar ? "great" : "good", find.word, news, points);
  const gain = `${count(find.points, "point")}${find.halved ? `, ${tr("half after a clue")}` : ""}`;
  speak(`${find.word}, ${gain}. ${praise ?? ""} ${rank ? tr("New rank: {rank}.", { rank }) : ""}`);
  animate(byId("verdict"), { translate: ["0 14px", "0 0"], scale: [0.85, 1.04, 1] }, { duration: 260 });
}

/**
 * @param {string} word
 * @param {string} reason
 */
export function showMiss(word, reason) {
  show("miss", word, capitalized(reason), null);
  speak(word ? `${word}: ${reason}` : reason);
  animate(byId("verdict"), { translate: ["0", "-7px", "6px", "-4px", "2px", "0"] }, { duration: 320 });
}

export function clearVerdict() {
  byId("verdict").replaceChildren();
}

/**
 * @param {string} tone
 * @param {string} word
 * @param {string} text
 * @param {Node | null} points
 */
function show(tone, word, text, points) {
  const verdict = byId("verdict");
  const parts = [word && make("b", {}, word), text && make("span", {}, text), points];
  verdict.className = tone;
  verdict.replaceChildren(...parts.flatMap((part) => (part ? [part, " "] : [])));
  clearTimeout(hiding);
  hiding = setTimeout(clearVerdict, SHOWN_MS);
}

/**
 * Throws small hexagons from the middle of an element.
 * @param {Element} source
 * @param {number} pieces
 * @param {number} reach In pixels.
 */
export function throwConfetti(source, pieces, reach) {
  const box = source.getBoundingClientRect();
  for (let index = 0; index < pieces; index++) {
    const piece = make("i");
    piece.style.left = `${box.x + box.width / 2}px`;
    piece.style.top = `${box.y + box.height / 2}px`;
    piece.style.background = CONFETTI_COLORS[index % CONFETTI_COLORS.length] ?? "";
    const angle = Math.random() * 2 * Math.PI;
    const distance = reach * (0.45 + Math.random() * 0.55);
    const [x, y] = [Math.cos(angle) * distance, Math.sin(angle) * distance];
    const frames = {
      translate: ["0 0", `${x}px ${y}px`, `${x * 1.15}px ${y + reach / 3}px`],
      rotate: ["0deg", `${Math.random() * 540}deg`],
      scale: [0.3, 0.7 + Math.random() * 0.7, 0.5],
      opacity: [1, 1, 0],
    };
    const flight = animate(piece, frames, { duration: 1100 + Math.random() * 600 });
    if (!flight) return;
    byId("confetti").append(piece);
    flight.addEventListener("finish", () => piece.remove());
  }
}
