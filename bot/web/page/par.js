// How far the player is from their own par, and the moment they pass it.

import { animate, byId, speak } from "./dom.js";
import { tr, trn } from "./translation.js";
import { throwConfetti } from "./verdicts.js";

/** @import { Board, Par } from "./types.js" */

/** The round that was last drawn with its par still to beat. @type {number | null} */
let chasedIn = null;

/** @param {Board} board */
export function drawPar({ round, par }) {
  const line = byId("par");
  const hasJustPassed = par?.isBeaten && chasedIn === round.id;
  chasedIn = par && !par.isBeaten ? round.id : null;
  line.hidden = !par;
  if (!par) return;
  line.classList.toggle("beaten", par.isBeaten);
  byId("par-text").textContent = distance(par, round.closed);
  // This goes by the board and not by a reply, so a word found in Discord gets its moment too.
  if (!hasJustPassed) return;
  speak(trn("You beat your par of {count} point!", "You beat your par of {count} points!", par.points));
  animate(line, { scale: [1, 1.12, 1, 1.06, 1] }, { duration: 700 });
  throwConfetti(line, 16, 80);
}

/**
 * @param {Par} par
 * @param {boolean} closed
 */
function distance({ points, ownPoints, isBeaten, isWhole }, closed) {
  if (isBeaten)
    return trn(
      "{count} point above your par of {par}",
      "{count} points above your par of {par}",
      ownPoints - points,
      { par: points },
    );
  if (isWhole && ownPoints >= points) return tr("You made your par: full marks");
  if (closed) return trn("Your par was {count} point", "Your par was {count} points", points);
  if (isWhole) return tr("{points} to your par: full marks", { points: points - ownPoints });
  return trn(
    "{count} point to beat your par of {par}",
    "{count} points to beat your par of {par}",
    points + 1 - ownPoints,
    { par: points },
  );
}

/** @param {Board} board */
export function parRule({ round }) {
  const whose = round.oneTeam ? ` ${tr("Only your own points count for it, not the hive’s.")}` : "";
  return tr("Your par is what you usually get, going by your last dailies. Try to beat it.") + whose;
}
