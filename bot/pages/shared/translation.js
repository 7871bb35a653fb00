// Words the page's messages in its language, from the same catalogs as the bot's.

// The board's link names its server's language. The solvers' page goes by the browser's.
const browsers = "browserLanguage" in document.documentElement.dataset ? navigator.language.slice(0, 2) : "";
const asked = new URLSearchParams(location.search).get("language") ?? browsers;
/** @type {Record<string, string[]>} */
const catalog = /^[a-z]{2,3}$/.test(asked) && asked !== "en" ? await load(asked) : {};

/** The code of the page's language. */
export const language = Object.keys(catalog).length ? asked : "en";
const plurals = new Intl.PluralRules(language);

/** @param {string} code */
async function load(code) {
  const response = await fetch(`messages/${code}.json`).catch(() => null);
  return response?.ok ? response.json() : {};
}

/** @typedef {Record<string, string | number | undefined>} Fields */

/**
 * A message with its fields filled in. Numbers get the language's separators.
 * @param {string} message
 * @param {Fields} fields
 */
export function tr(message, fields = {}) {
  return filled(catalog[message]?.[0] ?? message, fields);
}

/**
 * The form that goes with the count, which is the field `{count}`.
 * @param {string} singular
 * @param {string} plural
 * @param {number} count
 * @param {Fields} fields
 */
export function trn(singular, plural, count, fields = {}) {
  const forms = catalog[singular] ?? [singular, plural];
  return filled(forms.at(plurals.select(count) === "one" ? 0 : -1) ?? plural, { count, ...fields });
}

/**
 * @param {string} template
 * @param {Fields} fields
 */
function filled(template, fields) {
  return template.replace(/\{(\w+)\}/g, (_, name) => fields[name]?.toLocaleString(language) ?? "");
}

/** Translates what the page's HTML says. */
function translateDocument() {
  document.documentElement.lang = language;
  const texts = document.createTreeWalker(document.documentElement, NodeFilter.SHOW_TEXT);
  while (texts.nextNode()) {
    const node = /** @type {Text} */ (texts.currentNode);
    const message = node.data.trim().replace(/\s+/g, " ");
    if (!node.parentElement?.translate || !Object.hasOwn(catalog, message)) continue;
    node.data = node.data.replace(node.data.trim(), () => tr(message));
  }
  for (const name of ["aria-label", "data-prompt"]) {
    for (const element of document.querySelectorAll(`[${name}]`)) {
      const message = element.getAttribute(name) ?? "";
      element.setAttribute(name, tr(message));
    }
  }
}

if (language !== "en") translateDocument();
