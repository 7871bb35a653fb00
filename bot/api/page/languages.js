// The languages that the server has words in, and the one that a query is in.

import { get } from "./api.js";
import { language } from "./translation.js";

/** The server's usual one is first. @type {{code: string, name: string, dictionary: boolean}[]} */
export const LANGUAGES = await get("languages.json", {}).catch(() => []);

/**
 * The query's own, or else the page's where the server has that and its host chose none.
 * @param {URLSearchParams} query
 */
export function languageOf(query) {
  const named = (/** @type {string | null} */ code) => LANGUAGES.find((each) => each.code === code);
  return (
    named(query.get("language")) ?? (LANGUAGES[0]?.code === "en" ? named(language) : null) ?? LANGUAGES[0]
  );
}
