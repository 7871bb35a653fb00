// The browser's history. It remembers the page's place for a reload, and has one entry for each thing that
// is open over the page, so that Back closes that and stays on the page.

/** @typedef {{isOpen(): boolean, close(): void}} Layer */
/** @typedef {Record<string, number | null>} Place */

/** Topmost first. @type {Layer[]} */
const layers = [];
/** Where the page was before it was reloaded. @type {Place} */
export const lastPlace = history.state ?? {};
let place = lastPlace;
let hash = location.hash;
let isGoingBack = false;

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

/** Makes the present address the page's own. A page that doesn't reload for a new fragment must call it. */
export function adoptAddress() {
  hash = location.hash;
}

addEventListener("popstate", () => {
  // Another link was opened in this tab. It must not be given this one's place.
  if (hash !== location.hash) return;
  const open = openLayers();
  if (!isGoingBack) for (const layer of open.slice(0, Math.max(0, open.length - depth()))) layer.close();
  isGoingBack = false;
  rememberPlace(place);
  matchHistory();
});
