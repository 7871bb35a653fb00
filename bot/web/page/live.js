// Keeps a round up to date for as long as the page shows it.

import { pause, Refusal, readEvents, request } from "./api.js";

/** @import { Board } from "./types.js" */

const FIRST_EVENT_MS = 4000;
const SILENCE_MS = 40_000; // the server sends something at least every 15 seconds
const RETRY_MS = 1000;
const LONGEST_RETRY_MS = 5000;

/**
 * Follows a round's stream. Whenever that fails, it asks for the whole board and tries the stream again, so
 * behind a proxy that holds streams back the page is still only seconds behind.
 * @param {number} roundId
 * @param {AbortSignal} stop
 * @param {{change(parts: Partial<Board>): void, connected(is: boolean): void, refused(why: Refusal): void}} on
 */
export async function follow(roundId, stop, on) {
  let delay = RETRY_MS;
  while (!stop.aborted) {
    // A browser allows only six connections to a host, so a page in the background gives its own up.
    if (document.hidden) {
      await pause(SILENCE_MS);
      continue;
    }
    await stream(roundId, stop, (parts) => {
      delay = RETRY_MS;
      on.connected(true);
      on.change(parts);
    });
    if (stop.aborted || document.hidden) continue;
    try {
      const board = await request(`rounds/${roundId}`);
      if (stop.aborted) return;
      on.connected(true);
      on.change(board);
    } catch (error) {
      if (stop.aborted) return;
      if (error instanceof Refusal && error.code !== "too_fast") return on.refused(error);
      on.connected(false);
    }
    await pause(delay * (0.5 + Math.random()));
    delay = Math.min(delay * 1.5, LONGEST_RETRY_MS);
  }
}

/**
 * Reads one stream until it ends, fails or falls silent.
 * @param {number} roundId
 * @param {AbortSignal} stop
 * @param {(parts: Partial<Board>) => void} onEvent
 */
async function stream(roundId, stop, onEvent) {
  const ending = new AbortController();
  const end = () => ending.abort();
  const untilEnded = { signal: ending.signal };
  stop.addEventListener("abort", end, untilEnded);
  addEventListener("offline", end, untilEnded);
  document.addEventListener("visibilitychange", end, untilEnded);
  let silence = setTimeout(end, FIRST_EVENT_MS);
  /** @type {import("./types.js").Word[]} */
  let words = [];
  await readEvents(`rounds/${roundId}/events`, ending.signal, (event) => {
    const { moreWords, ...parts } = /** @type {import("./types.js").Changes} */ (event);
    if (moreWords) parts.words = [...words, ...moreWords];
    words = parts.words ?? words;
    clearTimeout(silence);
    silence = setTimeout(end, SILENCE_MS);
    onEvent(parts);
  }).catch(end);
  clearTimeout(silence);
  end();
}
