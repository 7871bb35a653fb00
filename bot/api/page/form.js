// The form: a solver's fields, and what is typed in them. Only the server makes sense of that.

import { button, byId, make } from "./dom.js";
import { LANGUAGES, wordsLanguage } from "./languages.js";
import { language, tr } from "./translation.js";

/** @import { Field, Solver } from "./solvers.js" */

const AS_TYPED = { autocomplete: "off", autocapitalize: "none", autocorrect: "off", spellcheck: "false" };

export const form = /** @type {HTMLFormElement} */ (byId("query"));

/**
 * @param {Solver} solver
 * @param {URLSearchParams} query
 */
export function drawForm({ input, example, options, rare }, query) {
  const fields = (/** @type {Field[]} */ some) =>
    make("div", { class: "options" }, ...some.map((each) => field(each, query)));
  const offered = options.filter(({ name }) => name !== "clue" || wordsLanguage()?.dictionary !== false);
  const tryExample = () => {
    for (const each of form.querySelectorAll("input")) {
      each.value = each.defaultValue;
      each.checked = each.defaultChecked;
    }
    /** @type {HTMLInputElement} */ (form.elements.namedItem(input.name)).value = example;
    form.requestSubmit();
  };
  const details = make(
    "details",
    {},
    make("summary", {}, tr("More options")),
    ...(rare.length ? [fields(rare)] : []),
  );
  if (LANGUAGES.length > 1) details.append(languageField());
  details.open = rare.some(({ name }) => query.has(name)) || wordsLanguage()?.code !== language;
  const trial = button(tr("Try {example}", { example: example.replaceAll("\n", " ") }), tryExample, {
    class: "example",
  });
  form.replaceChildren(
    field(input, query, { id: "letters", required: "" }),
    ...(offered.length ? [fields(offered)] : []),
    ...(rare.length || LANGUAGES.length > 1 ? [details] : []),
    make("div", { class: "offers" }, trial, make("button", { class: "primary" }, tr("Solve"))),
  );
}

/** What is typed, less the fields that are as the server has them by default. */
export function readForm() {
  const query = new URLSearchParams();
  for (const each of /** @type {NodeListOf<HTMLInputElement>} */ (form.querySelectorAll("[name]"))) {
    const value = each.type === "checkbox" ? !each.checked && "false" : each.value;
    const isUsual = each.name === "language" && value === LANGUAGES[0]?.code && value === language;
    if (value && !isUsual) query.set(each.name, value);
  }
  return query;
}

function languageField() {
  const choices = LANGUAGES.map(({ code, name }) =>
    make("option", { value: code, ...(code === wordsLanguage()?.code && { selected: "" }) }, name),
  );
  return make("label", {}, tr("Language"), make("select", { name: "language" }, ...choices));
}

/**
 * @param {Field} field
 * @param {URLSearchParams} query
 */
function field({ name, label, hint = "", kind }, query, attributes = {}) {
  if (kind === "switch") {
    const box = make("input", { name, type: "checkbox", checked: "" });
    box.checked = query.get(name) !== "false";
    return make("label", { class: "check" }, box, label);
  }
  const usual = { name, placeholder: hint, ...AS_TYPED, ...attributes };
  const control =
    kind === "lines"
      ? make("textarea", { ...usual, rows: "4" })
      : make("input", { ...usual, enterkeyhint: "go", inputmode: kind === "number" ? "numeric" : "text" });
  const typed = query.get(name) ?? "";
  // An input would drop the line breaks, and so join the rows that came from a grid.
  control.value = kind === "lines" ? typed : typed.replaceAll("\n", " ");
  return make("label", {}, label, control);
}

// In a grid, Enter starts the next row. So it submits only on an empty last line, or with Ctrl or Command.
form.addEventListener("keydown", (event) => {
  if (event.key !== "Enter" || !(event.target instanceof HTMLTextAreaElement)) return;
  const { value, selectionStart } = event.target;
  if (!event.ctrlKey && !event.metaKey && !(value.endsWith("\n") && selectionStart === value.length)) return;
  event.preventDefault();
  form.requestSubmit();
});
