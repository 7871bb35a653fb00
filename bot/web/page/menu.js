// The menu and the end of a round: the rules, and the ways on to another puzzle.

import { openArchive } from "./archive.js";
import { button, byId, fill, make, openSheet } from "./dom.js";
import { parRule } from "./par.js";
import { shareButton } from "./share.js";
import { ordinal, when } from "./text.js";
import { tr } from "./translation.js";

/** @import { Board } from "./types.js" */
/** @typedef {{open(roundId: number): void, practice(kind: string): void, replay(date: string): void, giveUp(): void}} Actions */

const KEYS = tr("Type, and press Enter. Space shuffles, Escape clears, and ↑ brings back your last word.");
/** @type {Record<string, string>} */
const PRACTICE = { honeycomb: tr("Practice a honeycomb"), wheel: tr("Practice a wheel") };

/**
 * @param {Board} board
 * @param {Actions} actions
 * @param {boolean} isAway Whether the player came here from another round.
 */
export function openMenu(board, actions, isAway) {
  const { round, score, offers } = board;
  const confirmGivingUp = () =>
    openSheet(
      tr("Give up?"),
      make("p", {}, tr("This ends the round and shows its answers.")),
      make("div", { class: "offers" }, button(tr("Show the answers"), actions.giveUp, { class: "primary" })),
    );
  const ways = [
    ...waysOn(board, actions, isAway),
    shareButton(board),
    offers.giveUp && button(tr("Give up"), confirmGivingUp),
  ].filter(Boolean);
  const rules = board.par ? [...round.rules, parRule(board)] : round.rules;
  const ranks = round.ranks.map(({ name, points }, index) =>
    make(
      "li",
      index === score.rank ? { "aria-current": "true" } : {},
      make("span", {}, name),
      make("span", {}, points === null ? tr("every word") : ` ${points}`),
    ),
  );
  openSheet(
    round.title,
    ways.length > 0 && make("div", { class: "offers" }, ...ways),
    make("h3", {}, tr("How to play")),
    make("ul", { class: "rules" }, ...rules.map((rule) => make("li", {}, rule))),
    make("p", { class: "quiet keys" }, KEYS),
    make("h3", {}, tr("Ranks, in points")),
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
  const ownTitle = isPerfect ? tr("You found every word!") : tr("This round is over");
  byId("ending-title").textContent = round.closesAt ? tr("This puzzle has closed") : ownTitle;
  const letters = [round.center, ...round.outer].map((letter) => letter.toUpperCase());
  fill(byId("ending-letters"), ...letters.map((letter) => make("span", {}, letter)));
  byId("ending-letters").setAttribute(
    "aria-label",
    tr("Letters, center first: {letters}", { letters: letters.join(", ") }),
  );
  const ownPlace = standings && standings.players > 1 && standings.own?.place;
  const found = words.filter((each) => !each.bonus && !each.revealed).length;
  const lines = [
    words.some((each) => !each.revealed) && reached(board, isPerfect ? null : found),
    ownPlace &&
      tr("You came {place} of {players}.", { place: ordinal(ownPlace), players: standings.players }),
    board.mayLackWords && tr("Any word that could spoil a puzzle that is still open is held back."),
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
 * @param {Board} board
 * @param {number | null} found Null for all the words.
 */
function reached({ round, score }, found) {
  const fields = { rank: round.ranks[score.rank]?.name, found: found ?? 0, total: round.words };
  if (round.oneTeam) {
    return found === null
      ? tr("The hive reached {rank} with all {total} words.", fields)
      : tr("The hive reached {rank} with {found} of {total} words.", fields);
  }
  return found === null
    ? tr("You reached {rank} with all {total} words.", fields)
    : tr("You reached {rank} with {found} of {total} words.", fields);
}

/**
 * When play goes on, as seen from a closed round.
 * @param {Board["offers"]} offers
 */
function nextDaily({ daily, dailyAt, stats: hasDailies }) {
  if (!hasDailies || daily !== null) return null;
  if (!dailyAt) return tr("The daily puzzle is paused, so no new one follows for now.");
  if (Date.parse(dailyAt) <= Date.now()) return tr("The next puzzle comes in a moment.");
  return tr("The next puzzle comes {time}.", { time: when(dailyAt) });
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
  const starter = (/** @type {string} */ kind) =>
    button(PRACTICE[kind] ?? kind, () => actions.practice(kind));
  return [
    ...opener(
      round.closed && round.closesAt && !isAway ? tr("Play the new puzzle") : tr("Today’s puzzle"),
      offers.daily,
    ),
    ...opener(offers.giveUp ? tr("Back to your last practice") : tr("Back to practice"), offers.practice),
    ...(offers.startPractice ? offers.kinds.map(starter) : []),
    ...opener(tr("Previous answers"), offers.previous),
    ...(offers.archive ? [button(tr("Archive"), () => openArchive(round.ranks, actions.replay))] : []),
  ];
}
