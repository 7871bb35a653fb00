// Requests to the solvers. Every address is relative, so that a proxy may put the page under any path.

import { language, tr } from "./translation.js";

/** @import { Report, Word, Words } from "./types.js" */

const TIMEOUT_MS = 60_000;

/** The server understood a request and said no. Any other error means that it is worth sending again. */
export class Refusal extends Error {}

/**
 * A reply's JSON. It throws only errors whose message is fit to show.
 * @param {string} path
 * @param {Record<string, string>} parameters
 * @param {AbortController} request Aborting it lets the server drop a query that is still waiting.
 */
export async function get(path, parameters, request = new AbortController()) {
  const timer = setTimeout(() => request.abort(), TIMEOUT_MS);
  const address = `${path}?${new URLSearchParams(parameters)}`;
  const response = await fetch(address, {
    signal: request.signal,
    headers: { "Accept-Language": language },
  }).catch(() => null);
  const body = await response?.json().catch(() => null);
  clearTimeout(timer);
  if (response?.ok && body) return body;
  if (response?.status === 429) throw new Error(tr("The server is busy. Try again in a moment."));
  if (response?.status === 400)
    throw new Refusal(body?.error ?? tr("The server can’t read that. Is it too long?"));
  throw new Error(tr("The server did not answer. Try again in a moment."));
}

/**
 * A solver's report with up to `limit` entries: those that fit a clue, then the common words, then the rest.
 * @param {string} path
 * @param {URLSearchParams} query
 * @param {number} limit
 * @param {AbortController} request
 * @returns {Promise<Report>}
 */
export async function solve(path, query, limit, request) {
  const parameters = { ...Object.fromEntries(query), notes: "true", limit: `${limit}` };
  /** @type {Report} */
  const report = await get(path, parameters, request);
  if (!("words" in report)) return report;
  // The server cuts its list in its own order, which may leave out common words and keep rare ones.
  const lacksSome = report.words.length < report.word_count && report.words[0]?.common !== undefined;
  /** @type {Words} */
  const { words } = lacksSome ? await get(path, { ...parameters, common: "true" }, request) : report;
  const fitting = report.words.slice(0, report.clue_count ?? 0);
  const all = [...fitting, ...words.filter((each) => each.common), ...report.words];
  report.words = [...new Map(all.map((each) => [each.word, each])).values()].slice(0, limit);
  if (path !== "pattern") report.words.sort(bestFirst);
  return report;
}

/**
 * @param {Word} a
 * @param {Word} b
 */
function bestFirst(a, b) {
  const rank = (/** @type {Word} */ each) => (each.common ? 2 : 0) + (each.pangram ? 1 : 0);
  return rank(b) - rank(a) || b.word.length - a.word.length;
}
