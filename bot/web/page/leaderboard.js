// A page of a server's leaderboard, with the ways to its other tables.

import { button, make, select, toggle } from "./dom.js";
import { tableRow } from "./standings.js";
import { count, decimal } from "./text.js";

/** @import { Child } from "./dom.js" */
/** @import { Divisions, Leaderboard, LeaderRow, TableQuery, Teams } from "./types.js" */
/** @typedef {(change: Partial<TableQuery>) => void} Go */

const WHOLE_TABLE = -1;

/**
 * @param {Leaderboard} table
 * @param {Go} go
 * @returns {Child[]}
 */
export function leaderboardView(table, go) {
  const { rows, divisions, teams, seasonName, when, note, players } = table;
  const most = Math.max(1, ...rows.map((each) => each.value));
  const about = [when, players > 1 && count(players, "player")].filter(Boolean).join(" · ");
  return [
    choices(table, go),
    divisions && divisionChoices(divisions, go),
    seasonName !== null && make("h3", {}, make("bdi", {}, seasonName)),
    about !== "" && make("p", { class: "quiet" }, about),
    ...(teams ? [...teamsView(teams), make("h4", {}, "Players")] : []),
    rows.length
      ? make("ol", { class: "standings" }, ...rows.map((each) => row(each, table, most)))
      : make("p", { class: "empty" }, nobody(table)),
    table.pages > 1 && pager(table, go),
    note !== null && make("p", { class: "quiet" }, note),
  ];
}

/**
 * What a screen reader hears when the table has changed.
 * @param {Leaderboard} table
 */
export function describeTable(table) {
  const { spans, span, divisions, measure, page, pages, rows, players } = table;
  const parts = [
    spans.find((each) => each.span === span)?.label,
    divisions?.all.find((each) => each.number === divisions.shown)?.name,
    measure === "par" && "above par",
    pages > 1 && `page ${page + 1} of ${pages}`,
    rows.length ? count(players, "player") : nobody(table),
  ];
  return parts.filter(Boolean).join(", ");
}

/** @param {Leaderboard} table */
function nobody({ span, measure }) {
  const isOver = span.startsWith("last");
  if (measure !== "par") return isOver ? "Nobody scored then." : "Nobody is on this board yet. Be the first!";
  return isOver ? "Nobody beat their par then." : "Nobody has beaten their par yet.";
}

/**
 * @param {Leaderboard} table
 * @param {Go} go
 */
function choices({ span, spans, measure }, go) {
  const by = measure === "par" ? "par" : "score";
  const periods = spans.map((each) => ({ value: each.span, label: each.label }));
  const usual = measure === "points" || span === "today" ? "Points" : "Score";
  return make(
    "div",
    { class: "choices" },
    select("Period", periods, span, (span) => go({ span })),
    span !== "all" &&
      make(
        "div",
        { class: "switch", role: "group", "aria-label": "Ranked by" },
        toggle(usual, by === "score", () => go({ by: "score" })),
        toggle("Above par", by === "par", () => go({ by: "par" })),
      ),
  );
}

/**
 * @param {Divisions} divisions
 * @param {Go} go
 */
function divisionChoices({ all, shown, own }, go) {
  const options = [{ number: WHOLE_TABLE, name: "All divisions" }, ...all].map(({ number, name }) => ({
    value: `${number}`,
    label: number === own ? `${name} (you)` : name,
  }));
  const open = (/** @type {number} */ division) => go({ division });
  const same = { "data-key": "other table" };
  return make(
    "div",
    { class: "choices" },
    select("Division", options, `${shown ?? WHOLE_TABLE}`, (value) => open(Number(value))),
    shown !== null && button("Whole table", () => open(WHOLE_TABLE), same),
    shown === null && own !== null && button("My division", () => open(own), same),
  );
}

/**
 * @param {Leaderboard} table
 * @param {Go} go
 */
function pager({ page, pages }, go) {
  // A disabled button would lose the focus on the first or last page.
  const turn = (/** @type {string} */ label, /** @type {number} */ to) =>
    to >= 0 && to < pages
      ? button(label, () => go({ page: to }))
      : button(label, () => {}, { "aria-disabled": "true" });
  return make(
    "div",
    { class: "choices pager" },
    turn("Previous", page - 1),
    make("span", { class: "quiet" }, `${page + 1} of ${pages}`),
    turn("Next", page + 1),
  );
}

/**
 * @param {LeaderRow} entry
 * @param {Leaderboard} table
 * @param {number} most The greatest value of any row.
 */
function row({ place, name, value, isOwn, tiebreak, move }, { measure }, most) {
  const details = [
    tiebreak?.clues && count(tiebreak.clues, "clue"),
    tiebreak?.bonusWords && `${tiebreak.bonusWords} bonus`,
    move,
  ];
  const { figure, unit } = {
    points: { figure: value.toLocaleString("en"), unit: "points" },
    score: { figure: decimal(value), unit: "score" },
    par: { figure: `+${decimal(value)}`, unit: "above par" },
  }[measure];
  return tableRow({ place, name, mark: isOwn ? "you" : null, details, figure, unit, share: value / most });
}

/** @param {Teams} teams */
function teamsView({ rows, note }) {
  const most = Math.max(1, ...rows.map((each) => each.score));
  const items = rows.map(({ place, name, score, members, isOwn }) =>
    tableRow({
      place,
      name,
      mark: isOwn ? "your team" : null,
      details: [count(members, "member")],
      figure: decimal(score),
      unit: "score",
      share: score / most,
    }),
  );
  return [
    make("h4", {}, "Teams"),
    make("ol", { class: "standings" }, ...items),
    make("p", { class: "quiet" }, note),
  ];
}
