// Requests to the server. The link's secret is the part of the address after #, which browsers put in no
// request and no referrer. It travels only in the Authorization header.

import { language, tr } from "./translation.js";

const TIMEOUT_MS = 8000;
const headers = {
  Authorization: `Bearer ${encodeURIComponent(location.hash.slice(1))}`,
  "Accept-Language": language,
};

/** The server understood a request and said no. Any other error means that it is worth sending again. */
export class Refusal extends Error {
  /** @param {{code: string, error: string}} body */
  constructor(body) {
    super(body.error);
    this.code = body.code;
  }
}

/**
 * A sentence for the player about a request that failed.
 * @param {unknown} error
 */
export function explain(error) {
  return error instanceof Refusal ? error.message : tr("There is no connection. Try again in a moment.");
}

/**
 * A GET, or a POST if there is a body.
 * @param {string} path
 * @param {object} [body]
 */
export async function request(path, body) {
  const response = await fetch(`api/${path}`, {
    method: body ? "POST" : "GET",
    headers: body ? { ...headers, "Content-Type": "application/json" } : headers,
    body: body ? JSON.stringify(body) : null,
    signal: AbortSignal.timeout(TIMEOUT_MS),
  });
  const answer = await response.json();
  if (response.ok) return answer;
  // Without a code, the error is a proxy's.
  throw answer.code && answer.code !== "busy" ? new Refusal(answer) : new Error(answer.error);
}

/**
 * Reads server-sent events until the stream ends. EventSource can send no header, so this uses fetch.
 * @param {string} path
 * @param {AbortSignal} signal
 * @param {(data: object) => void} onEvent
 */
export async function readEvents(path, signal, onEvent) {
  const response = await fetch(`api/${path}`, { headers, signal });
  if (!response.ok || !response.body) return;
  const reader = response.body.pipeThrough(new TextDecoderStream()).getReader();
  let unfinished = "";
  for (let chunk = await reader.read(); !chunk.done; chunk = await reader.read()) {
    const events = (unfinished + chunk.value).split("\n\n");
    unfinished = events.pop() ?? "";
    for (const event of events) onEvent(JSON.parse(event.slice("data:".length)));
  }
}

/**
 * Waits for that long, or until the device is back online or the player back on the page.
 * @param {number} milliseconds
 */
export function pause(milliseconds) {
  const over = new AbortController();
  return new Promise((resolve) => {
    setTimeout(resolve, milliseconds);
    addEventListener("online", resolve, { signal: over.signal });
    document.addEventListener("visibilitychange", resolve, { signal: over.signal });
  }).finally(() => over.abort());
}
