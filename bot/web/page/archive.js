// The archive: a calendar of past puzzles, each with the rank that the player reached.

import { explain, request } from "./api.js";
import { button, fill, make, openSheet } from "./dom.js";
import { LEVELS } from "./header.js";
import { count, day, WEEKDAYS } from "./text.js";
import { tr, trn } from "./translation.js";

/** @import { ArchiveDay, ArchiveMonth, Round } from "./types.js" */

/** Ten ranks are too many to tell apart, so a day shows its band, by shade and by mark. Highest first. */
const BANDS = [
  { from: 9, name: "queen", mark: "👑" },
  { from: 8, name: "genius", mark: "★" },
  { from: 5, name: "high", mark: "●●" },
  { from: 0, name: "low", mark: "●" },
];
/** The month last looked at, so that a player can work through it. @type {string | null} */
let lastMonth = null;

/**
 * @param {Round["ranks"]} ranks
 * @param {(date: string) => void} play
 */
export function openArchive(ranks, play) {
  const content = make(
    "div",
    { class: "archive", tabindex: "-1" },
    make("p", { class: "quiet" }, tr("Loading…")),
  );
  const status = make("p", { class: "unseen", role: "status" });
  let latest = 0;

  /** @param {string | null} month */
  async function load(month) {
    const turn = ++latest;
    /** @type {ArchiveMonth | Error} */
    const answer = await request(month ? `archive?month=${month}` : "archive").catch((error) => error);
    if (turn !== latest) return;
    if (answer instanceof Error) {
      lastMonth = null;
      const again = button(tr("Try again"), () => void load(month));
      fill(content, make("p", { class: "empty" }, explain(answer)), again);
      status.textContent = explain(answer);
      return;
    }
    lastMonth = month;
    status.textContent = `${answer.title}, ${trn("{count} puzzle", "{count} puzzles", answer.days.length)}`;
    const note = tr("Pick a day to play it, just for fun. Any words that you found are kept.");
    fill(
      content,
      heading(answer, load),
      calendar(answer, play),
      legend(ranks),
      make("p", { class: "quiet" }, note),
    );
  }

  openSheet(tr("Archive"), content, status);
  content.focus({ preventScroll: true }); // the button that opened it is gone
  void load(lastMonth);
}

/**
 * @param {ArchiveMonth} month
 * @param {(month: string) => unknown} go
 */
function heading({ title, earlier, later }, go) {
  // A disabled button would lose the focus in the first or last month.
  const turn = (/** @type {string} */ sign, /** @type {string} */ name, /** @type {string | null} */ to) =>
    button(sign, () => to && go(to), { class: "round", "aria-label": name, "aria-disabled": `${!to}` });
  return make(
    "div",
    { class: "months" },
    turn("‹", tr("Earlier month"), earlier),
    make("h3", { id: "month" }, title),
    turn("›", tr("Later month"), later),
  );
}

/**
 * @param {ArchiveMonth} month
 * @param {(date: string) => void} play
 */
function calendar({ month, days }, play) {
  const first = new Date(`${month}-01`);
  const length = new Date(Date.UTC(first.getUTCFullYear(), first.getUTCMonth() + 1, 0)).getUTCDate();
  const blanks = (first.getUTCDay() + 6) % 7;
  const cell = (/** @type {number} */ number) => {
    if (number < 1 || number > length) return make("td");
    const puzzle = days.find((each) => Number(each.date.slice(-2)) === number);
    return make("td", {}, puzzle ? dayButton(number, puzzle, play) : `${number}`);
  };
  const weeks = Array.from({ length: Math.ceil((blanks + length) / 7) }, (_, week) =>
    make("tr", {}, ...WEEKDAYS.map((_, index) => cell(7 * week + index + 1 - blanks))),
  );
  const names = WEEKDAYS.map((name) => make("th", { scope: "col", abbr: name }, name.slice(0, 2)));
  return make(
    "table",
    { class: "calendar", "aria-labelledby": "month" },
    make("thead", {}, make("tr", {}, ...names)),
    make("tbody", {}, ...weeks),
  );
}

/**
 * @param {number} number
 * @param {ArchiveDay} puzzle
 * @param {(date: string) => void} play
 */
function dayButton(number, { date, rank, rankName, words, difficulty }, play) {
  const band = BANDS.find(({ from }) => rank !== null && rank >= from);
  const result = band ? `${rankName}, ${count(words, "word")}` : tr("not played");
  const level = difficulty ? ` ${tr("{difficulty} puzzle.", { difficulty: LEVELS[difficulty - 1] })}` : "";
  const label = `${day(date)}: ${result}.${level}`;
  const element = button(`${number}`, () => play(date), {
    class: `day ${band?.name ?? "unplayed"}`,
    "aria-label": label,
    title: label,
  });
  element.append(make("i", { "data-mark": band?.mark ?? "" }));
  return element;
}

/** @param {Round["ranks"]} ranks */
function legend(ranks) {
  const entry = (/** @type {string} */ name, /** @type {string} */ mark, /** @type {string} */ text) =>
    make(
      "li",
      {},
      make("span", { class: `day ${name}`, "aria-hidden": "true" }, make("i", { "data-mark": mark })),
      text,
    );
  const bands = BANDS.map(({ from, name, mark }, index) => {
    const isOneRank = (BANDS[index - 1]?.from ?? ranks.length) === from + 1;
    const rank = ranks[from]?.name ?? "";
    return entry(name, mark, from ? (isOneRank ? rank : tr("{rank} or better", { rank })) : tr("Played"));
  });
  return make(
    "ul",
    { class: "legend", "aria-label": tr("Legend") },
    entry("unplayed", "", tr("Not played")),
    ...bands.reverse(),
  );
}
