// Numbers and times in words.

/**
 * @param {number} number
 * @param {string} noun
 */
export function count(number, noun) {
  return `${number.toLocaleString("en")} ${noun}${number === 1 ? "" : "s"}`;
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

/** @param {string} text */
export function capitalized(text) {
  return text.charAt(0).toUpperCase() + text.slice(1);
}
