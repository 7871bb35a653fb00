// The player's own statistics.

import { badgeList } from "./badges.js";
import { chart } from "./chart.js";
import { make } from "./dom.js";
import { capitalized, count, decimal, ordinal, percent } from "./text.js";

/** @import { Child } from "./dom.js" */
/** @import { Dailies, Stats, Totals } from "./types.js" */

/**
 * @param {Stats} stats
 * @returns {Child[]}
 */
export function statsView(stats) {
  const { dailies, practice, badges } = stats;
  const earned = badges.filter((each) => each.isEarned);
  const left = badges.filter((each) => !each.isEarned);
  const score =
    "A score adds up your percentages of the puzzle on your best five days in seven. Harder days count extra.";
  const welcome = "One word in a daily is enough to start your score, your streak and your way to a badge.";
  return [
    ...(dailies
      ? [
          figures(dailies),
          make("p", { class: "quiet" }, score),
          ...parSection(dailies, stats),
          ...misses(dailies),
        ]
      : [make("p", { class: "empty" }, make("b", {}, "Nothing here yet. "), welcome)]),
    ...(earned.length ? [heading("Badges", `${earned.length} of ${badges.length}`), badgeList(earned)] : []),
    ...(left.length ? [heading("Badges to earn", `${left.length}`), badgeList(left)] : []),
    ...(dailies ? [heading("All your dailies"), allTime(dailies)] : []),
    ...(practice ? [heading("Practice and replays"), facts(totals(practice))] : []),
  ];
}

/**
 * @param {string} title
 * @param {string} [aside]
 */
function heading(title, aside) {
  return make("h3", {}, title, aside !== undefined && make("small", {}, ` ${aside}`));
}

/** @param {Dailies} dailies */
function figures({ scores, streak, bestStreak, groupStreak, division }) {
  const figure = (/** @type {string} */ title, /** @type {string} */ value, /** @type {string} */ aside) =>
    make(
      "div",
      {},
      make("dt", {}, make("bdi", {}, title)),
      make("dd", {}, make("b", {}, value), " ", make("small", {}, aside)),
    );
  return make(
    "dl",
    { class: "cards" },
    ...scores.map(({ title, score, among }) =>
      figure(title, decimal(score), among ? `score · ${ordinal(among.place)} of ${among.players}` : "score"),
    ),
    division !== null && figure("You are in", division, "this week"),
    figure("Your streak", count(streak, "day"), `best: ${bestStreak}`),
    groupStreak !== null && figure("Group streak", count(groupStreak, "day"), "that anyone played"),
  );
}

/**
 * @param {Dailies} dailies
 * @param {Stats} stats
 */
function parSection({ par, days }, { parNeeds, parDailies }) {
  const meaning =
    par === null
      ? `Par comes after ${parNeeds} dailies. It is your usual share of the puzzle’s points.`
      : `Your usual share of the puzzle’s points, over up to ${parDailies} dailies.`;
  return [
    heading(par === null ? "Par" : `Par: ${percent(par)}`),
    make("p", { class: "quiet" }, meaning),
    days.length > 0 && chart(days),
  ];
}

/** @param {Dailies} dailies */
function misses({ misses }) {
  if (!misses.length) return [];
  return [
    heading("Missed most"),
    facts(misses.map((each) => [each.kind, `${each.missed} of ${each.words}`])),
  ];
}

/** @param {Dailies} dailies */
function allTime(dailies) {
  const { wins, daysAbovePar, bestWord, hiveRanks } = dailies;
  const best = bestWord && `${capitalized(bestWord.word)}, ${count(bestWord.points, "point")}`;
  return facts([
    ...totals(dailies.totals),
    ["Hive ranks", ranks(hiveRanks)],
    ["Wins", wins ? wins.toLocaleString("en") : ""],
    ["Par beaten on", daysAbovePar ? count(daysAbovePar, "day") : ""],
    ["Best word", best ?? ""],
  ]);
}

/**
 * @param {Totals} sums
 * @returns {[string, string][]}
 */
function totals(sums) {
  return [
    ["Played", sums.rounds.toLocaleString("en")],
    ["Points", sums.points.toLocaleString("en")],
    ["Words", sums.words.toLocaleString("en")],
    ["Pangrams", sums.pangrams.toLocaleString("en")],
    ["Ranks", ranks(sums.ranks)],
  ];
}

/** @param {Totals["ranks"]} reached */
function ranks(reached) {
  return reached.map(({ name, rounds }) => `${name} ×${rounds}`.replaceAll(" ", "\u00a0")).join(", ");
}

/** @param {[string, string][]} pairs Those with no value are left out. */
function facts(pairs) {
  const rows = pairs
    .filter(([, value]) => value)
    .map(([name, value]) => make("div", {}, make("dt", {}, name), make("dd", {}, value)));
  return make("dl", { class: "facts" }, ...rows);
}
