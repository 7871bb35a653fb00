// A round of a match: its clock, the rivals' scores, and the wait for the next round.

import { byId, fill, make, speak } from "./dom.js";
import { tableRow } from "./standings.js";
import { count, ordinal } from "./text.js";
import { tr, trn } from "./translation.js";

/** @import { Board, Match, Rival } from "./types.js" */

const RIVALS_SHOWN = 3;
const MARKS = ["🟡", "🔵"];

/** @type {Board | null} */
let shown = null;
/** How far the server's clock is ahead of `performance.now()`. The reading that was least delayed is kept. */
let lead = -Infinity;
setInterval(drawClock, 200);

/** @param {Board} board */
export function drawRace(board) {
  const { match, round } = board;
  byId("race").hidden = !match || round.closed;
  byId("climb").hidden = match !== null;
  shown = board;
  if (!match) return;
  lead = Math.max(lead, Date.parse(match.now) - performance.now());
  byId("title").textContent = tr("{round} of {total}", { round: round.title, total: match.rounds });
  byId("subtitle").textContent = round.kind === "wheel" ? tr("Word wheel race") : tr("Honeycomb race");
  byId("race-note").textContent =
    note(match) ?? tr("{left} of {total} words left", { left: board.score.wordsLeft, total: round.words });
  drawRivals(match);
  drawTable(match);
  if (round.closed) drawEnding(match, board);
  drawClock();
}

/** @param {string} moment */
function secondsTo(moment) {
  return Math.max(0, Math.ceil((Date.parse(moment) - lead - performance.now()) / 1000));
}

function drawClock() {
  if (!shown?.match || !shown.round.closesAt) return;
  const { closed, closesAt, opensAt } = shown.round;
  if (closed && shown.match.nextAt) {
    byId("ending-text").textContent = tr("The next round starts in {seconds}…", {
      seconds: secondsTo(shown.match.nextAt),
    });
  }
  const left = secondsTo(closesAt);
  const isLastCall = left <= shown.match.lastCallSeconds;
  if (isLastCall && !closed && !byId("race").classList.contains("last-call")) speak(tr("Last call!"));
  byId("race").classList.toggle("last-call", isLastCall);
  byId("clock").textContent = `${Math.floor(left / 60)}:${`${left % 60}`.padStart(2, "0")}`;
  byId("time-bar").style.setProperty(
    "--share",
    `${(1000 * left) / (Date.parse(closesAt) - Date.parse(opensAt))}`,
  );
}

/**
 * The sides' points, or a sprinter's best.
 * @param {Match} match
 */
function note({ sides, players, best }) {
  if (sides.length)
    return sides.map(({ name, points }, side) => `${MARKS[side]} ${name} ${points}`).join("  ");
  return players.length === 1 && best ? tr("Your best: {points}", { points: best }) : null;
}

/**
 * The leaders, with the player in the last line if they are further down.
 * @param {Match} match
 */
function drawRivals(match) {
  const { players, ownIndex } = match;
  const indexes = [...players.keys()].slice(0, RIVALS_SHOWN);
  if (ownIndex !== null && ownIndex >= RIVALS_SHOWN) indexes[RIVALS_SHOWN - 1] = ownIndex;
  fill(byId("rivals"), ...rows(match, () => []).filter((_, index) => indexes.includes(index)));
}

/** @param {Match} match */
function drawTable(match) {
  const place = match.players[match.ownIndex ?? -1]?.place;
  byId("place").textContent = place ? ordinal(place) : "";
  const rating = (/** @type {Rival} */ { rating }) =>
    rating
      ? [
          tr("rating {rating} ({change})", {
            rating: `${rating.value}`,
            change: `${rating.change < 0 ? "" : "+"}${rating.change}`,
          }),
          rating.isProvisional && tr("provisional"),
        ]
      : [];
  const heading = make(
    "h2",
    {},
    `${tr("The match")} `,
    make("small", {}, note(match) ?? count(match.players.length, "player")),
  );
  fill(byId("standings"), heading, make("ol", { class: "standings" }, ...rows(match, rating)));
}

/**
 * @param {Match} match
 * @param {(rival: Rival) => unknown[]} details
 */
function rows({ players, ownIndex, sides, best }, details) {
  const most = Math.max(1, best, ...players.map((rival) => rival.points));
  return players.map((rival, index) =>
    tableRow({
      place: rival.place,
      name: sides.length && rival.side !== null ? `${MARKS[rival.side]} ${rival.name}` : rival.name,
      mark: index === ownIndex ? tr("you") : null,
      details: details(rival),
      figure: `${rival.points}`,
      unit: tr("points"),
      share: rival.points / most,
    }),
  );
}

/**
 * @param {Match} match
 * @param {Board} board
 */
function drawEnding(match, { round, missed }) {
  const pangrams = (missed ?? []).filter((each) => each.pangram).map((each) => each.word.toUpperCase());
  byId("ending-title").textContent = match.isOver ? verdict(match) : tr("Time’s up!");
  byId("ending-text").textContent = match.isOver
    ? tr("A rematch that you join in Discord starts here too.")
    : "";
  fill(
    byId("ending-offers"),
    pangrams.length > 0 &&
      make(
        "p",
        {},
        `${round.kind === "wheel" ? tr("Missed nine-letter word:") : tr("Missed pangram:")} `,
        make("b", {}, pangrams.join(", ")),
      ),
  );
}

/** @param {Match} match */
function verdict({ players, ownIndex, sides, best, endedEarly }) {
  const own = players[ownIndex ?? -1];
  const winners = players.filter((rival) => rival.hasWon);
  if (endedEarly) return tr("The match ended early");
  if (own && players.length === 1)
    return own.points > best
      ? trn("{count} point, your best!", "{count} points, your best!", own.points)
      : count(own.points, "point");
  if (!winners[0]) return tr("The match is over");
  const names = new Set(winners.map((rival) => sides[rival.side ?? -1]?.name ?? rival.name));
  if (sides.length ? names.size > 1 : winners.length > 1) return `🏆 ${tr("A tie!")}`;
  const name = `\u2068${[...names][0]}\u2069`;
  return `🏆 ${own?.hasWon && !sides.length ? tr("You win!") : tr("{name} wins!", { name })}`;
}
