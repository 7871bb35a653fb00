// Numbers and times in words.

/** The names of the difficulties, from level 1. */
export const LEVELS = ["Gentle", "Easy", "Medium", "Tough", "Hard"];

/**
 * @param {number} number
 * @param {string} noun
 */
export function count(number, noun) {
  return `${number.toLocaleString("en")} ${noun}${number === 1 ? "" : "s"}`;
}

/**
 * A score, always with one decimal.
 * @param {number} number
 */
export function decimal(number) {
  return number.toLocaleString("en", { minimumFractionDigits: 1, maximumFractionDigits: 1 });
}

/** @param {number} number */
export function percent(number) {
  return `${Math.round(number)}%`;
}

const ordinals = new Intl.PluralRules("en", { type: "ordinal" });
/** @type {Record<string, string>} */
const endings = { one: "st", two: "nd", few: "rd" };

/** @param {number} number */
export function ordinal(number) {
  return `${number}${endings[ordinals.select(number)] ?? "th"}`;
}

/**
 * A moment in the player's own time zone, such as "Mon 9:00 PM".
 * @param {string} moment
 */
export function when(moment) {
  const locale = navigator.languages.find((language) => language.startsWith("en")) ?? "en";
  return new Date(moment).toLocaleString(locale, { weekday: "short", hour: "numeric", minute: "2-digit" });
}

/**
 * A puzzle's date, such as "Feb 1". It is the same in every time zone.
 * @param {string} date
 */
export function day(date) {
  return new Date(date).toLocaleDateString("en", { month: "short", day: "numeric", timeZone: "UTC" });
}

/** @param {string} text */
export function capitalized(text) {
  return text.charAt(0).toUpperCase() + text.slice(1);
}
