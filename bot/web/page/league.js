// The sheet that holds the player's stats and the server's leaderboards. Both are loaded when they are shown.

import { explain, request } from "./api.js";
import { button, fill, make, openSheet, toggle } from "./dom.js";
import { describeTable, leaderboardView } from "./leaderboard.js";
import { shareButton } from "./share.js";
import { statsView } from "./stats.js";
import { tr } from "./translation.js";

/** @import { Child } from "./dom.js" */
/** @import { Board, TableQuery } from "./types.js" */

/**
 * @param {Board} board
 * @param {"stats" | "leaderboards"} first
 */
export function openLeague(board, first) {
  const top = make("div", { class: "choices" });
  const content = make("div", { class: "league", tabindex: "-1" });
  // The page's own log is silent behind a dialog.
  const status = make("p", { class: "unseen", role: "status" });
  let latest = 0;
  /** @type {TableQuery} */
  let query = { span: "week" };

  /**
   * @template Answer
   * @param {string} path
   * @param {(answer: Answer) => Child[]} view
   * @param {(answer: Answer) => string} said
   */
  async function load(path, view, said) {
    const turn = ++latest;
    content.setAttribute("aria-busy", "true");
    const answer = await request(path).catch((error) => error);
    if (turn !== latest) return;
    const failed = answer instanceof Error;
    const again = button(tr("Try again"), () => void load(path, view, said));
    content.removeAttribute("aria-busy");
    fill(content, ...(failed ? [make("p", { class: "empty" }, explain(answer)), again] : view(answer)));
    status.textContent = failed ? explain(answer) : said(answer);
    // After a turn of the page, the new first rows are out of sight.
    if (content.querySelector(".pager :focus"))
      content.querySelector("ol")?.scrollIntoView({ block: "nearest" });
  }

  /** @param {Partial<TableQuery>} change To what was last asked for, which may not have come yet. */
  function showTable(change) {
    const kept = change.span ? { span: change.span, by: query.by ?? "score" } : query;
    query = { ...kept, page: 0, ...change };
    const pairs = Object.entries(query).map(([name, value]) => [name, `${value}`]);
    const path = `leaderboard?${new URLSearchParams(pairs)}`;
    void load(path, (table) => leaderboardView(table, showTable), describeTable);
  }

  /** @param {typeof first} part */
  function show(part) {
    const parts = make(
      "div",
      { class: "switch", role: "group", "aria-label": tr("Show") },
      toggle(tr("Stats"), part === "stats", () => show("stats")),
      toggle(tr("Leaderboards"), part === "leaderboards", () => show("leaderboards")),
    );
    fill(top, board.offers.leaderboards && parts, shareButton(board));
    fill(content, make("p", { class: "quiet" }, tr("Loading…")));
    if (part === "stats") void load("stats", statsView, () => tr("Your stats"));
    else showTable({ span: "week" });
  }

  openSheet(board.offers.leaderboards ? tr("The league") : tr("Your stats"), top, content, status);
  show(first);
}
