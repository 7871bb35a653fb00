// The browser's history. It remembers the round for a reload, and has one entry for each thing that is open
// over the board, so that Back closes that and stays in the game.

/** @typedef {{isOpen(): boolean, close(): void}} Layer */
/** @typedef {{round: number | null, home: number | null}} Place The round shown, and the one that Back leads to. */

/** Topmost first. @type {Layer[]} */
const layers = [];
/** @type {Place} */
let place = { round: history.state?.round ?? null, home: history.state?.home ?? null };
let isGoingBack = false;

/** Where the page was before it was reloaded. */
export const lastPlace = place;

/** @param {Place} now */
export function rememberPlace(now) {
  place = now;
  if (!isGoingBack) history.replaceState({ ...place, depth: depth() }, "");
}

/**
 * Has Back close something. Call `matchHistory` whenever it opens or closes.
 * @param {Layer} layer It lies under those that were named before.
 */
export function closeOnBack(layer) {
  layers.push(layer);
}

export function matchHistory() {
  if (isGoingBack) return;
  const wanted = openLayers().length;
  while (depth() < wanted) history.pushState({ ...place, depth: depth() + 1 }, "");
  if (depth() === wanted) return;
  isGoingBack = true;
  history.go(wanted - depth());
}

/** @returns {number} */
function depth() {
  return history.state?.depth ?? 0;
}

function openLayers() {
  return layers.filter((layer) => layer.isOpen());
}

const hash = location.hash;
addEventListener("popstate", () => {
  // Another link was opened in this tab. The page reloads for it, and must not bring this one's round along.
  if (hash !== location.hash) return;
  const open = openLayers();
  if (!isGoingBack) for (const layer of open.slice(0, Math.max(0, open.length - depth()))) layer.close();
  isGoingBack = false;
  rememberPlace(place);
  matchHistory();
});
