// The chart of a player's share of each daily against their par.

import { make, svg } from "./dom.js";
import { day, percent } from "./text.js";
import { tr, trn } from "./translation.js";

/** @import { Day } from "./types.js" */

const [WIDTH, HEIGHT, LEFT, TOP, BOTTOM] = [300, 140, 36, 8, 120];
const FEWEST_SLOTS = 7; // so that a first day is a bar and not a wall

/**
 * The picture, its key, and the same figures as a table.
 * @param {Day[]} days Oldest first.
 */
export function chart(days) {
  const withPar = days.filter((each) => each.par !== null).length;
  const beaten = days.filter((each) => each.beatPar).length;
  const summary = beaten ? tr("You beat your par on {count} of these days.", { count: beaten }) : "";
  const key = (/** @type {string} */ kind, /** @type {string} */ text) =>
    make("span", {}, make("i", { class: kind }), text);
  return make(
    "figure",
    { class: "chart" },
    picture(
      days,
      `${trn("Your share of the puzzle, over {count} day.", "Your share of the puzzle, over {count} days.", days.length)} ${summary}`,
    ),
    make(
      "figcaption",
      { class: "quiet" },
      make(
        "p",
        { class: "key", "aria-hidden": "true" },
        key("share", tr("Your share")),
        beaten > 0 && key("above", tr("Above par")),
        withPar > 0 && key("par", tr("Par")),
      ),
      make("details", {}, make("summary", {}, summary || tr("Each day’s figures")), table(days)),
    ),
  );
}

/**
 * @param {Day[]} days
 * @param {string} label
 */
function picture(days, label) {
  const highest = Math.max(...days.flatMap((each) => [each.share, each.par ?? 0]));
  const most = Math.max(20, 20 * Math.ceil(highest / 20));
  const slot = (WIDTH - LEFT) / Math.max(days.length, FEWEST_SLOTS);
  const x = (/** @type {number} */ index) => LEFT + index * slot;
  const y = (/** @type {number} */ share) => BOTTOM - ((BOTTOM - TOP) * share) / most;
  const scale = [0, most / 2, most].flatMap((share) => [
    svg("path", { class: "rule", d: `M${LEFT} ${y(share)}H${WIDTH}` }),
    svg("text", { x: `${LEFT - 5}`, y: `${y(share) + 4}`, "text-anchor": "end" }, percent(share)),
  ]);
  const bars = days.map(({ share, beatPar }, index) =>
    svg("path", {
      class: beatPar ? "above" : "share",
      d: `M${x(index + 0.15)} ${BOTTOM}V${Math.min(y(share), BOTTOM - 1)}H${x(index + 0.85)}V${BOTTOM}`,
    }),
  );
  const steps = days.flatMap(({ par }, index) =>
    par === null ? [] : [`${x(index)} ${y(par)}H${x(index + 1)}`],
  );
  const dateAt = (/** @type {number} */ index, /** @type {number} */ at, /** @type {string} */ anchor) =>
    svg("text", { x: `${x(at)}`, y: `${HEIGHT - 4}`, "text-anchor": anchor }, day(days[index]?.date ?? ""));
  return svg(
    "svg",
    { viewBox: `0 0 ${WIDTH} ${HEIGHT}`, role: "img", "aria-label": label },
    ...scale,
    ...bars,
    steps.length > 0 && svg("path", { class: "par", d: `M${steps.join("L")}` }),
    dateAt(0, 0, "start"),
    days.length > 2 && dateAt(days.length - 1, days.length, "end"),
  );
}

/** @param {Day[]} days */
function table(days) {
  const head = [tr("Day"), tr("Share of points"), tr("Par")].map((title) =>
    make("th", { scope: "col" }, title),
  );
  const rows = days.map(({ date, share, par }) =>
    make(
      "tr",
      {},
      make("th", { scope: "row" }, day(date)),
      make("td", {}, percent(share)),
      make("td", {}, par === null ? "–" : percent(par)),
    ),
  );
  return make("table", {}, make("thead", {}, make("tr", {}, ...head)), make("tbody", {}, ...rows.reverse()));
}
