// Runs the query in the address's fragment, such as #wheel?letters=triangles, so that Back, a reload and a
// shared link all work alike.

import { Refusal, solve } from "./api.js";
import { button, byId, fill, make, sheet, speak, toggle } from "./dom.js";
import { drawForm, form, readForm } from "./form.js";
import { adoptAddress, matchHistory } from "./history.js";
import { drawReport, listOf, MOST_ENTRIES } from "./results.js";
import { SOLVERS } from "./solvers.js";
import { tr } from "./translation.js";

/** @import { Asked } from "./results.js" */
/** @import { Solver } from "./solvers.js" */
/** @import { Report } from "./types.js" */

const results = byId("results");
const isNarrow = matchMedia("(max-width: 759px)"); // as in solvers.css
let request = new AbortController();

function readAddress() {
  const [, name = "", parameters] = location.hash.match(/^#(\w*)\??(.*)/) ?? [];
  const path = Object.hasOwn(SOLVERS, name) ? name : "solve";
  return { path, solver: /** @type {Solver} */ (SOLVERS[path]), query: new URLSearchParams(parameters) };
}

/**
 * Makes a query the address, and runs it.
 * @param {string} path
 * @param {URLSearchParams} query
 */
function go(path, query = new URLSearchParams()) {
  const chosen = readForm().get("language");
  if (chosen) query.set("language", chosen);
  const hash = `#${path}?${query}`.replace(/\?$/, "");
  const isSameSolver = path === readAddress().path;
  if (hash !== location.hash) history.pushState(null, "", hash);
  // The form already shows this solver's query, and drawing it again would lose the focus.
  if (isSameSolver) run();
  else showAddress();
}

function showAddress() {
  const { path, solver, query } = readAddress();
  document.title = `${solver.title} · ${tr("Pangram solvers")}`;
  const choices = Object.entries(SOLVERS).map(([each, { title }]) =>
    toggle(title, each === path, () => each === readAddress().path || go(each)),
  );
  fill(byId("picker"), ...choices);
  drawForm(solver, query);
  run();
}

/** Asks for what is in the form, and shows the reply unless another query has begun since. */
function run() {
  const { path, solver } = readAddress();
  const query = readForm();
  const typed = query.get(solver.input.name) ?? "";
  /** @type {Asked} */
  let asked = {
    entries: ["anagram", "boxed"].includes(path) ? 25 : 200,
    letters: 1,
    answers: false,
    crude: false,
  };
  /** @type {Report | undefined} */
  let report;

  const draw = (/** @type {HTMLElement[]} */ ...last) => {
    const notes = report?.notes.map((note) => message(note, typed)) ?? [];
    fill(results, ...notes, ...(report ? drawReport(report, query, asked, ask) : []), ...last);
  };

  /** Shows the report, or more of it, and fetches it first if need be. */
  async function ask(/** @type {Partial<Asked>} */ more) {
    const entries = more.entries ?? asked.entries;
    const isFirst = !report;
    if (!report || listOf(report).held < Math.min(entries, listOf(report).total)) {
      request.abort();
      const own = new AbortController();
      request = own;
      draw(make("p", { class: "quiet" }, tr("Solving…")));
      // A honeycomb's words are sorted here and a grid's are counted here, so both need the whole list.
      const limit = ["solve", "grid"].includes(path) ? MOST_ENTRIES : entries;
      const reply = await solve(path, query, limit, own).catch((/** @type {Error} */ error) => error);
      if (own !== request) return;
      if (reply instanceof Error) {
        const problem = message(reply.message, typed);
        if (!(reply instanceof Refusal)) problem.append(button(tr("Try again"), () => ask(more)));
        draw(problem);
        problem.scrollIntoView({ block: "nearest" });
        return speak(reply.message);
      }
      report = reply;
    }
    const before = new Set(wordButtons().map((each) => each.dataset.key));
    asked = { ...asked, ...more };
    draw();
    if (isFirst) announce(report, query);
    else if (more.letters)
      speak(
        [...results.querySelectorAll(".pattern")].map((each) => each.getAttribute("aria-label")).join(". "),
      );
    else
      wordButtons()
        .find((each) => !before.has(each.dataset.key))
        ?.focus();
  }

  adoptAddress();
  request.abort();
  request = new AbortController();
  if (typed) void ask({});
  else fill(results);
}

function wordButtons() {
  return [.../** @type {NodeListOf<HTMLElement>} */ (results.querySelectorAll(".word"))];
}

/**
 * Says that a report has come, and brings it into view.
 * @param {Report} report
 * @param {URLSearchParams} query
 */
function announce({ notes }, query) {
  speak([...notes, results.querySelector("h2")?.textContent].join(" "));
  // Moving the focus puts a phone's keyboard away, so it stays with someone who is typing again.
  if (!isNarrow.matches || `${readForm()}` !== `${query}`) return;
  results.focus({ preventScroll: true });
  results.scrollIntoView({ block: "nearest" });
}

/**
 * The server's note or error. If it names another solver, a button takes the text there.
 * @param {string} text
 * @param {string} typed
 */
function message(text, typed) {
  const path = text.match(/ \/(\w+)[^/]*$/)?.[1] ?? "";
  const other = SOLVERS[path];
  const move = () => go(path, new URLSearchParams({ [other?.input.name ?? ""]: typed }));
  const offer = other
    ? button(tr("Solve as {solver}", { solver: other.title }), move, { class: "primary" })
    : null;
  return make("div", { class: "clue message" }, make("p", {}, text), offer);
}

form.addEventListener("submit", (event) => {
  event.preventDefault();
  go(readAddress().path, readForm());
});
form.addEventListener("change", ({ target }) => {
  if (!(target instanceof HTMLSelectElement)) return;
  // Another language has other fields and other results.
  history.pushState(null, "", `#${readAddress().path}?${readForm()}`);
  showAddress();
});
addEventListener("hashchange", () => {
  sheet.close();
  showAddress();
});
showAddress();
matchHistory();
