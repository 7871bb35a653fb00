// The player's own statistics.

import { badgeList } from "./badges.js";
import { chart } from "./chart.js";
import { make } from "./dom.js";
import { count, decimal, headword, ordinal, outOf, percent, whole } from "./text.js";
import { tr } from "./translation.js";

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
  const score = tr(
    "A score adds up your percentages of the puzzle on your best five days in seven. Harder days count extra.",
  );
  const welcome = tr(
    "One word in a daily is enough to start your score, your streak and your way to a badge.",
  );
  return [
    ...(dailies
      ? [
          figures(dailies),
          make("p", { class: "quiet" }, score),
          ...parSection(dailies, stats),
          ...misses(dailies),
        ]
      : [make("p", { class: "empty" }, make("b", {}, `${tr("Nothing here yet.")} `), welcome)]),
    ...(earned.length ? [heading(tr("Badges"), outOf(earned.length, badges.length)), badgeList(earned)] : []),
    ...(left.length ? [heading(tr("Badges to earn"), `${left.length}`), badgeList(left)] : []),
    ...(dailies ? [heading(tr("All your dailies")), allTime(dailies)] : []),
    ...(practice ? [heading(tr("Practice and replays")), facts(totals(practice))] : []),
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
      figure(
        title,
        decimal(score),
        among
          ? tr("score · {place} of {players}", { place: ordinal(among.place), players: among.players })
          : tr("score"),
      ),
    ),
    division !== null && figure(tr("You are in"), division, tr("this week")),
    figure(tr("Your streak"), count(streak, "day"), tr("best: {days}", { days: bestStreak })),
    groupStreak !== null && figure(tr("Group streak"), count(groupStreak, "day"), tr("that anyone played")),
  );
}

/**
 * @param {Dailies} dailies
 * @param {Stats} stats
 */
function parSection({ par, days }, { parNeeds, parDailies }) {
  const meaning =
    par === null
      ? tr("Par comes after {count} dailies. It is your usual share of the puzzle’s points.", {
          count: parNeeds,
        })
      : tr("Your usual share of the puzzle’s points, over up to {count} dailies.", { count: parDailies });
  return [
    heading(par === null ? tr("Par") : tr("Par: {share}", { share: percent(par) })),
    make("p", { class: "quiet" }, meaning),
    days.length > 0 && chart(days),
  ];
}

/** @param {Dailies} dailies */
function misses({ misses }) {
  if (!misses.length) return [];
  return [
    heading(tr("Missed most")),
    facts(misses.map((each) => [each.kind, outOf(each.missed, each.words)])),
  ];
}

/** @param {Dailies} dailies */
function allTime(dailies) {
  const { wins, daysAbovePar, bestWord, hiveRanks } = dailies;
  const best = bestWord && `${headword(bestWord.word)}, ${count(bestWord.points, "point")}`;
  return facts([
    ...totals(dailies.totals),
    [tr("Hive ranks"), ranks(hiveRanks)],
    [tr("Wins"), wins ? whole(wins) : ""],
    [tr("Par beaten on"), daysAbovePar ? count(daysAbovePar, "day") : ""],
    [tr("Best word"), best ?? ""],
  ]);
}

/**
 * @param {Totals} sums
 * @returns {[string, string][]}
 */
function totals(sums) {
  return [
    [tr("Played"), whole(sums.rounds)],
    [tr("Points"), whole(sums.points)],
    [tr("Words"), whole(sums.words)],
    [tr("Pangrams"), whole(sums.pangrams)],
    [tr("Ranks"), ranks(sums.ranks)],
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
