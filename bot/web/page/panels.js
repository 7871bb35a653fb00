// Which of the three panels is open. On a phone at most one is, above the letters, so that play goes on.
// A wide screen always shows the standings and one of the other two.

import { byId } from "./dom.js";
import { closeOnBack, matchHistory } from "./history.js";

/** @import { Board } from "./types.js" */

const NAMES = ["words", "hints", "standings"];
const wide = matchMedia("(min-width: 760px), (min-width: 560px) and (max-height: 480px)");
const tall = matchMedia("(min-height: 600px)");
/** @type {string | null} */
let chosen = null;
/** Whether a panel is open that would not be by itself. */
let isCovering = false;
let closed = false;
let hasStandings = false;
let isMatch = false;
let roundId = 0;

/** @param {Board} board */
export function arrangePanels(board) {
  if (board.round.closed !== closed || board.round.id !== roundId) chosen = null;
  roundId = board.round.id;
  closed = board.round.closed;
  hasStandings = board.standings !== null;
  isMatch = board.match !== null;
  arrange();
}

function arrange() {
  const standingsStay = wide.matches && tall.matches;
  /** @type {Record<string, boolean>} */
  const offered = { words: true, hints: !closed && !isMatch, standings: hasStandings && !standingsStay };
  const usual = closed && isMatch && offered.standings ? "standings" : "words";
  const resting = wide.matches || closed ? usual : null;
  const open = chosen && offered[chosen] ? chosen : resting;
  isCovering = open !== resting;
  for (const name of NAMES) {
    byId(`${name}-tab`).hidden = !offered[name];
    byId(`${name}-tab`).setAttribute("aria-expanded", `${name === open}`);
    byId(name).hidden = name !== open && !(name === "standings" && hasStandings && standingsStay);
  }
  byId("board").classList.toggle("panel-open", open !== null);
  byId("board").classList.toggle("covered", isCovering);
  byId("board").classList.toggle("closed", closed);
  matchHistory();
}

closeOnBack({
  isOpen: () => isCovering,
  close() {
    chosen = null;
    arrange();
  },
});

for (const name of NAMES) {
  byId(`${name}-tab`).addEventListener("click", () => {
    chosen = chosen === name && !wide.matches ? null : name;
    arrange();
  });
}
// Enter should still enter a word after a click on a tab.
byId("tabs").addEventListener("mousedown", (event) => event.preventDefault());
wide.addEventListener("change", arrange);
tall.addEventListener("change", arrange);
