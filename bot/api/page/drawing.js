// Draws a grid of letters, with a word's path through it.

import { svg } from "./dom.js";
import { capitalized } from "./text.js";
import { tr } from "./translation.js";

/** @import { Cells, Word } from "./types.js" */

/**
 * @param {Cells} cells
 * @param {Word["path"]} path
 */
export function drawGrid(cells, path = []) {
  const [width, height] = [(cells[0]?.length ?? 0) * 50, cells.length * 50];
  const middle = (/** @type {number} */ index) => `${index * 50 + 25}`;
  const tiles = cells.flatMap((letters, row) =>
    letters.flatMap((letter, column) => {
      if (!letter) return [];
      const step = path.findIndex(([r, c]) => r === row && c === column);
      const [x, y, role] = [middle(column), middle(row), step ? (step > 0 ? "used" : "") : "first"];
      const disk = svg("circle", { cx: x, cy: y, r: path.length ? "17" : "22" });
      return svg("g", { class: role }, disk, svg("text", { x, y, dy: ".35em" }, capitalized(letter)));
    }),
  );
  const line = svg("polyline", { points: path.map(([r, c]) => `${middle(c)},${middle(r)}`).join(" ") });
  const steps = path
    .map(([r, c]) => tr("row {row} column {column}", { row: r + 1, column: c + 1 }))
    .join(", ");
  const rows = cells.map((row) => row.map((letter) => letter ?? tr("hole")).join(" ")).join(", ");
  const label = path.length ? tr("Path: {steps}", { steps }) : tr("Grid: {rows}", { rows });
  const size = { viewBox: `0 0 ${width} ${height}`, width: `${width * (path.length ? 1.2 : 0.7)}` };
  return svg("svg", { class: "drawing", role: "img", "aria-label": label, ...size }, line, ...tiles);
}
