// The menu and the end of a round: the rules, and the ways on to another puzzle.

import { openArchive } from "./archive.js";
import { button, byId, fill, make, openSheet } from "./dom.js";
import { parRule } from "./par.js";
import { shareButton } from "./share.js";
import { count, ordinal, when } from "./text.js";

/** @import { Board } from "./types.js" */
/** @typedef {{open(roundId: number): void, practice(kind: string): void, replay(date: string): void, giveUp(): void}} Actions */

const KEYS = "Type, and press Enter. Space shuffles, Escape clears, and ↑ brings back your last word.";

/**
 * @param {Board} board
 * @param {Actions} actions
 * @param {boolean} isAway Whether the player came here from another round.
 */
export function openMenu(board, actions, isAway) {
  const { round, score, offers } = board;
  const confirmGivingUp = () =>
    openSheet(
      "Give up?",
      make("p", {}, "This ends the round and shows its answers."),
      make("div", { class: "offers" }, button("Show the answers", actions.giveUp, { class: "primary" })),
    );
  const ways = [
    ...waysOn(board, actions, isAway),
    shareButton(board),
    offers.giveUp && button("Give up", confirmGivingUp),
  ].filter(Boolean);
  const rules = board.par ? [...round.rules, parRule(board)] : round.rules;
  const ranks = round.ranks.map(({ name, points }, index) =>
    make(
      "li",
      index === score.rank ? { "aria-current": "true" } : {},
      make("span", {}, name),
      make("span", {}, points === null ? "every word" : ` ${points}`),
    ),
  );
  openSheet(
    round.title,
    ways.length > 0 && make("div", { class: "offers" }, ...ways),
    make("h3", {}, "How to play"),
    make("ul", { class: "rules" }, ...rules.map((rule) => make("li", {}, rule))),
    make("p", { class: "quiet keys" }, KEYS),
    make("h3", {}, "Ranks, in points"),
    make("ol", { class: "ranks" }, ...ranks),
  );
}

/**
 * @param {Board} board
 * @param {Actions} actions
 * @param {boolean} isAway
 */
export function drawEnding(board, actions, isAway) {
  const { round, score, words, standings, offers } = board;
  const isPerfect = score.rank === round.ranks.length - 1;
  const ownTitle = isPerfect ? "You found every word!" : "This round is over";
  byId("ending-title").textContent = round.closesAt ? "This puzzle has closed" : ownTitle;
  const letters = [round.center, ...round.outer].map((letter) => letter.toUpperCase());
  fill(byId("ending-letters"), ...letters.map((letter) => make("span", {}, letter)));
  byId("ending-letters").setAttribute("aria-label", `Letters, center first: ${letters.join(", ")}`);
  const who = round.oneTeam ? "The hive" : "You";
  const ownPlace = standings && standings.players > 1 && standings.own?.place;
  const place = ownPlace && `${ordinal(ownPlace)} of ${standings.players}`;
  const found = words.filter((each) => !each.bonus && !each.revealed).length;
  const lines = [
    words.some((each) => !each.revealed) &&
      `${who} reached ${round.ranks[score.rank]?.name} with ${isPerfect ? "all" : `${found} of`} ${count(round.words, "word")}.`,
    place && `You came ${place}.`,
    board.mayLackWords && "Any word that could spoil a puzzle that is still open is held back.",
    nextDaily(offers),
  ];
  byId("ending-text").textContent = lines.filter(Boolean).join(" ");
  // Beside a new daily, the archive is left to the menu.
  const archive = offers.archive && !(round.closesAt && offers.daily);
  const ways = waysOn({ ...board, offers: { ...offers, previous: null, archive } }, actions, isAway);
  ways[0]?.classList.add("primary");
  fill(byId("ending-offers"), ...ways, shareButton(board));
}

/**
 * When play goes on, as seen from a closed round.
 * @param {Board["offers"]} offers
 */
function nextDaily({ daily, dailyAt, stats: hasDailies }) {
  if (!hasDailies || daily !== null) return null;
  if (!dailyAt) return "The daily puzzle is paused, so no new one follows for now.";
  return `The next puzzle comes ${Date.parse(dailyAt) > Date.now() ? when(dailyAt) : "in a moment"}.`;
}

/**
 * A button for each other puzzle that the link may open.
 * @param {Board} board
 * @param {Actions} actions
 * @param {boolean} isAway
 */
function waysOn({ round, offers }, actions, isAway) {
  const opener = (/** @type {string} */ label, /** @type {number | null} */ id) =>
    id === null ? [] : [button(label, () => actions.open(id), { "data-round": `${id}` })];
  const starter = (/** @type {string} */ kind) => button(`Practice a ${kind}`, () => actions.practice(kind));
  return [
    ...opener(
      round.closed && round.closesAt && !isAway ? "Play the new puzzle" : "Today’s puzzle",
      offers.daily,
    ),
    ...opener(offers.giveUp ? "Back to your last practice" : "Back to practice", offers.practice),
    ...(offers.startPractice ? offers.kinds.map(starter) : []),
    ...opener("Previous answers", offers.previous),
    ...(offers.archive ? [button("Archive", () => openArchive(round.ranks, actions.replay))] : []),
  ];
}
