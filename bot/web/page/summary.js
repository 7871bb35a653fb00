// Keeps in sight the verdicts that came too fast to read, or after a wait in which the player may have looked
// away.

import { byId, fill, make, openSheet } from "./dom.js";
import { capitalized } from "./text.js";
import { tr, trn } from "./translation.js";
import { clearVerdict } from "./verdicts.js";

/** @typedef {{word: string, points: number, refusal: string | null, waited: boolean}} Result */

const GLANCE_MS = 700;
const READING_MS = 8000;
const line = byId("summary");
/** The latest results that came one upon another. @type {Result[]} */
let run = [];
/** @type {Result[]} */
let listed = [];
let lastAt = 0;
let listedAt = 0;

/** @param {Result} result Its own verdict has just been shown. */
export function noteResult(result) {
  const now = performance.now();
  const follows = now - lastAt < GLANCE_MS || (result.waited && run.at(-1)?.waited);
  if (!follows) run = [];
  lastAt = now;
  const hidesMiss = run.some((each) => each.refusal !== null);
  run.push(result);
  if (hidesMiss || (result.waited && (run.length > 1 || result.refusal !== null))) {
    listed = [...new Set([...listed, ...run])];
    listedAt = now;
    if (result.waited) clearVerdict();
  } else if (now - listedAt > READING_MS) listed = [];
  draw();
}

export function clearSummary() {
  run = [];
  listed = [];
  draw();
}

function draw() {
  const misses = listed.filter((each) => each.refusal !== null);
  const finds = listed.length - misses.length;
  const points = listed.reduce((sum, each) => sum + each.points, 0);
  line.hidden = !listed.length;
  fill(
    line,
    finds > 0 &&
      make(
        "span",
        { class: "gain" },
        `${trn("{count} word counted, +{points}.", "{count} words counted, +{points}.", finds, { points })} `,
      ),
    misses.length > 1 && `${tr("Not counted:")} `,
    misses.length > 0 && make("b", {}, misses.map((each) => each.word).join(", ")),
    misses.length === 1 && `: ${capitalized(misses[0]?.refusal ?? "")}`,
  );
}

line.addEventListener("click", () => {
  const rows = listed.map(({ word, points, refusal }) =>
    make("div", {}, make("dt", {}, word.toUpperCase()), make("dd", {}, refusal ?? `+${points}`)),
  );
  clearSummary();
  openSheet(tr("Your last words"), make("dl", { class: "facts" }, ...rows));
});
