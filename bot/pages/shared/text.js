// Numbers and times in words.

import { language, tr, trn } from "./translation.js";

/** Things that are counted in many places. @type {Record<Thing, (count: number) => string>} */
const COUNTED = {
  word: (count) => trn("{count} word", "{count} words", count),
  point: (count) => trn("{count} point", "{count} points", count),
  player: (count) => trn("{count} player", "{count} players", count),
  clue: (count) => trn("{count} clue", "{count} clues", count),
  day: (count) => trn("{count} day", "{count} days", count),
  pangram: (count) => trn("{count} pangram", "{count} pangrams", count),
  bonus: (count) => trn("{count} bonus", "{count} bonus", count),
};
/** @typedef {"word" | "point" | "player" | "clue" | "day" | "pangram" | "bonus"} Thing */

/**
 * @param {number} number
 * @param {Thing} thing
 */
export function count(number, thing) {
  return COUNTED[thing](number);
}

/** @param {number} number */
export function whole(number) {
  return number.toLocaleString(language);
}

/**
 * A score, always with one decimal.
 * @param {number} number
 */
export function decimal(number) {
  return number.toLocaleString(language, { minimumFractionDigits: 1, maximumFractionDigits: 1 });
}

/** @param {number} number */
export function percent(number) {
  return tr("{number}%", { number: Math.round(number) });
}

/**
 * @param {number} part
 * @param {number} total
 */
export function outOf(part, total) {
  return tr("{part} of {total}", { part, total });
}

const ordinals = new Intl.PluralRules(language, { type: "ordinal" });

/** @param {number} place */
export function ordinal(place) {
  const form = ordinals.select(place);
  // Translators: a place in a table. These four are for CLDR's ordinal forms one, two, few and other.
  if (form === "one") return tr("{place}st", { place });
  if (form === "two") return tr("{place}nd", { place });
  return form === "few" ? tr("{place}rd", { place }) : tr("{place}th", { place });
}

/**
 * A moment in the player's own time zone, such as "Mon 9:00 PM".
 * @param {string} moment
 */
export function when(moment) {
  const locale = navigator.languages.find((each) => each.startsWith(language)) ?? language;
  return new Date(moment).toLocaleString(locale, { weekday: "short", hour: "numeric", minute: "2-digit" });
}

/**
 * A puzzle's date, such as "Feb 1". It is the same in every time zone.
 * @param {string} date
 */
export function day(date) {
  return new Date(date).toLocaleDateString(language, { month: "short", day: "numeric", timeZone: "UTC" });
}

/** From Monday. */
export const WEEKDAYS = [1, 2, 3, 4, 5, 6, 7].map((date) =>
  new Date(Date.UTC(2024, 0, date)).toLocaleDateString(language, { weekday: "long", timeZone: "UTC" }),
);

/** @param {string} text */
export function capitalized(text) {
  return text.charAt(0).toUpperCase() + text.slice(1);
}

/**
 * A word on its own, with a capital only in English: in German one would make it a noun.
 * @param {string} word
 */
export function headword(word) {
  return language === "en" ? capitalized(word) : word;
}
