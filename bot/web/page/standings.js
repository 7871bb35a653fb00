// The table of players, and a passing note when one of them scores.

import { animate, button, byId, fill, make } from "./dom.js";
import { count, ordinal } from "./text.js";
import { tr } from "./translation.js";

/** @import { Board, Standing, Standings } from "./types.js" */

const NEWS_MS = 4000;
let hiding = 0;

/**
 * @param {Board} board
 * @param {() => void} openLeaderboards
 */
export function drawStandings({ standings, offers }, openLeaderboards) {
  if (!standings) return;
  const { top, own, ownIndex, players } = standings;
  byId("place").textContent = own?.place ? ordinal(own.place) : "";
  const most = Math.max(1, own?.points ?? 0, ...top.map((standing) => standing.points));
  const rows = top.map((standing, index) => row(standing, index === ownIndex, most));
  if (own && ownIndex === null) rows.push(row(own, true, most));
  fill(
    byId("standings"),
    make(
      "div",
      { class: "lead" },
      make("h2", {}, `${tr("Standings")} `, players > 0 && make("small", {}, count(players, "player"))),
      offers.leaderboards && button(tr("Leaderboards"), openLeaderboards, { "aria-haspopup": "dialog" }),
    ),
    rows.length
      ? make("ol", { class: "standings" }, ...rows)
      : make("p", { class: "quiet" }, tr("Nobody has scored yet.")),
  );
}

/**
 * @param {Standing} standing
 * @param {boolean} isOwn
 * @param {number} most The most points of any row.
 */
function row(standing, isOwn, most) {
  const details = [
    standing.isSetter && tr("setter"),
    count(standing.words, "word"),
    standing.pangrams && count(standing.pangrams, "pangram"),
    standing.bonusWords && count(standing.bonusWords, "bonus"),
    standing.clues && count(standing.clues, "clue"),
    standing.sawAnswers && tr("saw the answers"),
  ];
  const { place, name, points } = standing;
  const mark = isOwn ? tr("you") : null;
  return tableRow({
    place,
    name,
    mark,
    details,
    figure: `${points}`,
    unit: tr("points"),
    share: points / most,
  });
}

/**
 * A line of any table of players or teams.
 * @param {object} line
 * @param {number} line.place
 * @param {string} line.name
 * @param {string | null} line.mark Says that the line is the player's own.
 * @param {unknown[]} line.details Those that are not falsy are shown.
 * @param {string} line.figure
 * @param {string} line.unit For a screen reader.
 * @param {number} line.share How long its bar is, from 0 to 1.
 */
export function tableRow({ place, name, mark, details, figure, unit, share }) {
  const element = make(
    "li",
    mark ? { "aria-current": "true" } : {},
    make("span", { class: "place" }, `${place || "–"}`),
    make(
      "span",
      { class: "who" },
      make("bdi", {}, name),
      mark && ` (${mark})`,
      " ",
      make("small", {}, details.filter(Boolean).join(" · ")),
    ),
    make("b", {}, figure, make("span", { class: "unseen" }, ` ${unit}`)),
  );
  element.style.setProperty("--share", `${share}`);
  return element;
}

/**
 * Notes the biggest gain among the other players shown, such as "Clover +7".
 * @param {Standings} before
 * @param {Standings} after
 */
export function showNews(before, after) {
  const gains = after.top.flatMap((now, index) => {
    const namesakes = before.top.filter((each) => each.name === now.name);
    const isNew = !namesakes.length && before.top.length === before.players;
    const then = isNew ? { points: 0, pangrams: 0 } : namesakes.length === 1 ? namesakes[0] : null;
    if (!then || index === after.ownIndex || now.points <= then.points) return [];
    return [{ name: now.name, points: now.points - then.points, pangram: now.pangrams > then.pangrams }];
  });
  const [best] = gains.sort((a, b) => b.points - a.points);
  if (!best) return;
  const news = byId("news");
  fill(
    news,
    make("bdi", {}, best.name),
    make("b", {}, `${best.pangram ? ` ${tr("pangram")}` : ""} +${best.points}`),
  );
  animate(news, { opacity: [0, 1], translate: ["12px", "0"] }, { duration: 250 });
  clearTimeout(hiding);
  hiding = setTimeout(() => news.replaceChildren(), NEWS_MS);
}
