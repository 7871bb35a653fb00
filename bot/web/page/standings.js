// The table of players, and a passing note when one of them scores.

import { animate, byId, fill, make } from "./dom.js";
import { count, ordinal } from "./text.js";

/** @import { Standing, Standings } from "./types.js" */

const NEWS_MS = 4000;
let hiding = 0;

/** @param {Standings | null} standings */
export function drawStandings(standings) {
  if (!standings) return;
  const { top, own, ownIndex, players } = standings;
  byId("place").textContent = own?.place ? ordinal(own.place) : "";
  const most = Math.max(1, own?.points ?? 0, ...top.map((standing) => standing.points));
  const rows = top.map((standing, index) => row(standing, index === ownIndex, most));
  if (own && ownIndex === null) rows.push(row(own, true, most));
  fill(
    byId("standings"),
    make("h2", {}, "Standings ", players > 0 && make("small", {}, count(players, "player"))),
    rows.length
      ? make("ol", { class: "standings" }, ...rows)
      : make("p", { class: "quiet" }, "Nobody has scored yet."),
  );
}

/**
 * @param {Standing} standing
 * @param {boolean} isOwn
 * @param {number} most The most points of any row.
 */
function row(standing, isOwn, most) {
  const details = [
    standing.isSetter && "setter",
    count(standing.words, "word"),
    standing.pangrams && count(standing.pangrams, "pangram"),
    standing.bonusWords && `${standing.bonusWords} bonus`,
    standing.clues && count(standing.clues, "clue"),
    standing.sawAnswers && "saw the answers",
  ];
  const element = make(
    "li",
    isOwn ? { "aria-current": "true" } : {},
    make("span", { class: "place" }, `${standing.place || "–"}`),
    make(
      "span",
      { class: "who" },
      make("bdi", {}, standing.name),
      isOwn && " (you)",
      " ",
      make("small", {}, details.filter(Boolean).join(" · ")),
    ),
    make("b", {}, `${standing.points}`, make("span", { class: "unseen" }, " points")),
  );
  element.style.setProperty("--share", `${standing.points / most}`);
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
  fill(news, make("bdi", {}, best.name), make("b", {}, `${best.pangram ? " pangram" : ""} +${best.points}`));
  animate(news, { opacity: [0, 1], translate: ["12px", "0"] }, { duration: 250 });
  clearTimeout(hiding);
  hiding = setTimeout(() => news.replaceChildren(), NEWS_MS);
}
