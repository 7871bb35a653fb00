// The languages that the server has words in, and the one that the address's query is in.

import { get } from "./api.js";
import { language } from "./translation.js";

/** The server's usual one is first. @type {{code: string, name: string, letters: string, dictionary: boolean}[]} */
export const LANGUAGES = await get("languages.json", {}).catch(() => []);

/** The query's own, or else the server's. An empty form starts in the page's, unless the host chose one. */
export function wordsLanguage() {
  const query = new URLSearchParams(location.hash.replace(/^[^?]*/, ""));
  const usual = LANGUAGES[0];
  const code = query.get("language") ?? (`${query}` || usual?.code !== "en" ? null : language);
  return LANGUAGES.find((each) => each.code === code) ?? usual;
}

/**
 * A word as the tiles that spell it: cœur takes five.
 * @param {string} word
 */
export function tilesOf(word) {
  if (/^[a-z]*$/.test(word)) return word;
  const letters = wordsLanguage()?.letters ?? "";
  const spelledOut = word.toLowerCase().replaceAll("ß", "ss").replaceAll("œ", "oe").replaceAll("æ", "ae");
  return [...spelledOut]
    .map((each) => (letters.includes(each) ? each : each.normalize("NFD").charAt(0)))
    .join("");
}
