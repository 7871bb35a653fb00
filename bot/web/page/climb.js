// The rank bar and the server's shared meter.

import { byId, make } from "./dom.js";
import { count } from "./text.js";
import { tr, trn } from "./translation.js";

/** @import { Board } from "./types.js" */

/** @param {Board} board */
export function drawClimb(board) {
  const { round, score } = board;
  const top = round.ranks.length - 1;
  const name = round.ranks[score.rank]?.name ?? "";
  const points = round.oneTeam
    ? trn("{count} point in all", "{count} points in all", score.points)
    : count(score.points, "point");
  const next = round.closed ? "" : nextRank(board);
  byId("rank").textContent = name;
  byId("points").textContent = points;
  byId("next-rank").textContent = next;

  const bar = byId("rank-bar");
  if (bar.children.length !== round.ranks.length) bar.replaceChildren(...round.ranks.map(() => make("i")));
  for (const [index, mark] of [...bar.children].entries()) {
    mark.className = index < score.rank ? "passed" : index === score.rank ? "reached" : "";
  }
  bar.style.setProperty("--share", `${Math.min(1, (score.rank + shareOfStep(board)) / top)}`);
  bar.setAttribute("aria-valuemax", `${top}`);
  bar.setAttribute("aria-valuenow", `${score.rank}`);
  bar.setAttribute("aria-valuetext", `${name}, ${points}. ${next}`);
  drawMeter(board);
}

/** @param {Board} board */
function drawMeter({ round, standings }) {
  const shared = standings?.shared ?? null;
  byId("shared").hidden = shared === null;
  if (!standings || shared === null) return;
  const { goal, sharedRank } = standings;
  const share = goal?.done ?? shared / Math.max(1, round.words);
  byId("shared").classList.toggle("goal", goal !== null);
  byId("shared-bar").style.setProperty("--share", `${share}`);
  if (goal) {
    const aim = { count: goal.finders };
    byId("shared-text").textContent =
      goal.done < 1 ? tr("Words found by {count} of us", aim) : tr("Goal met, by {count} of us!", aim);
    byId("shared-rank").textContent = `${goal.words}/${goal.wanted}`;
  } else {
    byId("shared-text").textContent = trn(
      "Together: {found} of {count} word",
      "Together: {found} of {count} words",
      round.words,
      { found: shared },
    );
    byId("shared-rank").textContent = round.ranks[sharedRank]?.name ?? "";
  }
}

/** @param {Board} board */
function nextRank({ round, score, words, standings }) {
  const next = round.ranks[score.rank + 1];
  if (!next) return tr("Every word found");
  if (!score.wordsLeft) return tr("No words left");
  if (standings?.own?.sawAnswers) return tr("Scoring has ended");
  if (score.pointsToNext !== null)
    return tr("{points} to {rank}", { points: score.pointsToNext, rank: next.name });
  // After a reveal, the last rank is out of reach.
  return words.some((each) => each.revealed)
    ? trn("{count} word left", "{count} words left", score.wordsLeft)
    : trn("{count} word to go", "{count} words to go", score.wordsLeft);
}

/**
 * How far the score is from its rank to the next, from 0 to under 1.
 * @param {Board} board
 */
function shareOfStep({ round, score }) {
  if (score.pointsToNext === null) return Math.max(0, 0.9 - (2 * score.wordsLeft) / round.words);
  const gained = score.points - (round.ranks[score.rank]?.points ?? 0);
  return gained / (gained + score.pointsToNext);
}
