// The round's title, and the line under it.

import { byId, fill, make } from "./dom.js";
import { when } from "./text.js";
import { tr } from "./translation.js";

/** @import { Difficulty, Round } from "./types.js" */

/** The names of the difficulties, from level 1. */
export const LEVELS = [tr("Gentle"), tr("Easy"), tr("Medium"), tr("Tough"), tr("Hard")];

/** @param {Round} round */
export function drawHeader({ title, subtitle, difficulty, closed, closesAt }) {
  document.title = `${title} · Pangram`;
  byId("title").textContent = title;
  const until = closesAt && !closed ? ` · ${tr("until {time}", { time: when(closesAt) })}` : "";
  if (!difficulty) return fill(byId("subtitle"), subtitle, until);
  fill(byId("subtitle"), make("span", { class: "kind" }, `${subtitle} · `), gauge(difficulty), until);
}

/** @param {Difficulty} difficulty */
function gauge({ level, name }) {
  const dots = LEVELS.map((_, index) => make("i", index < level ? { class: "lit" } : {}));
  const label = tr("Difficulty: {name}, {level} of {total}", { name, level, total: LEVELS.length });
  return make("span", { id: "difficulty", role: "img", "aria-label": label, title: label }, name, ...dots);
}
