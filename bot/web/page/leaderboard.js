// A page of a server's leaderboard, with the ways to its other tables.

import { button, make, select, toggle } from "./dom.js";
import { tableRow } from "./standings.js";
import { count, decimal, outOf, whole } from "./text.js";
import { tr, trn } from "./translation.js";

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
    ...(teams ? [...teamsView(teams), make("h4", {}, tr("Players"))] : []),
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
    measure === "par" && tr("above par"),
    pages > 1 && tr("page {page} of {pages}", { page: page + 1, pages }),
    rows.length ? count(players, "player") : nobody(table),
  ];
  return parts.filter(Boolean).join(", ");
}

/** @param {Leaderboard} table */
function nobody({ span, measure }) {
  const isOver = span.startsWith("last");
  if (measure !== "par")
    return isOver ? tr("Nobody scored then.") : tr("Nobody is on this board yet. Be the first!");
  return isOver ? tr("Nobody beat their par then.") : tr("Nobody has beaten their par yet.");
}

/**
 * @param {Leaderboard} table
 * @param {Go} go
 */
function choices({ span, spans, measure }, go) {
  const by = measure === "par" ? "par" : "score";
  const periods = spans.map((each) => ({ value: each.span, label: each.label }));
  const usual = measure === "points" || span === "today" ? tr("Points") : tr("Score");
  return make(
    "div",
    { class: "choices" },
    select(tr("Period"), periods, span, (span) => go({ span })),
    span !== "all" &&
      make(
        "div",
        { class: "switch", role: "group", "aria-label": tr("Ranked by") },
        toggle(usual, by === "score", () => go({ by: "score" })),
        toggle(tr("Above par"), by === "par", () => go({ by: "par" })),
      ),
  );
}

/**
 * @param {Divisions} divisions
 * @param {Go} go
 */
function divisionChoices({ all, shown, own }, go) {
  const options = [{ number: WHOLE_TABLE, name: tr("All divisions") }, ...all].map(({ number, name }) => ({
    value: `${number}`,
    label: number === own ? `${name} (${tr("you")})` : name,
  }));
  const open = (/** @type {number} */ division) => go({ division });
  const same = { "data-key": "other table" };
  return make(
    "div",
    { class: "choices" },
    select(tr("Division"), options, `${shown ?? WHOLE_TABLE}`, (value) => open(Number(value))),
    shown !== null && button(tr("Whole table"), () => open(WHOLE_TABLE), same),
    shown === null && own !== null && button(tr("My division"), () => open(own), same),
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
    turn(tr("Previous"), page - 1),
    make("span", { class: "quiet" }, outOf(page + 1, pages)),
    turn(tr("Next"), page + 1),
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
    tiebreak?.bonusWords && count(tiebreak.bonusWords, "bonus"),
    move,
  ];
  const { figure, unit } = {
    points: { figure: whole(value), unit: tr("points") },
    score: { figure: decimal(value), unit: tr("score") },
    par: { figure: `+${decimal(value)}`, unit: tr("above par") },
  }[measure];
  return tableRow({
    place,
    name,
    mark: isOwn ? tr("you") : null,
    details,
    figure,
    unit,
    share: value / most,
  });
}

/** @param {Teams} teams */
function teamsView({ rows, note }) {
  const most = Math.max(1, ...rows.map((each) => each.score));
  const items = rows.map(({ place, name, score, members, isOwn }) =>
    tableRow({
      place,
      name,
      mark: isOwn ? tr("your team") : null,
      details: [trn("{count} member", "{count} members", members)],
      figure: decimal(score),
      unit: tr("score"),
      share: score / most,
    }),
  );
  return [
    make("h4", {}, tr("Teams")),
    make("ol", { class: "standings" }, ...items),
    make("p", { class: "quiet" }, note),
  ];
}
