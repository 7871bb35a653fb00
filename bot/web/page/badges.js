// Badges: their list, and the news of one just earned.

import { request } from "./api.js";
import { animate, byId, fill, make, openSheet, speak } from "./dom.js";
import { keep, kept } from "./storage.js";
import { tr, trn } from "./translation.js";

/** @import { Badge, Board } from "./types.js" */

const LULL_MS = 3000;
const banner = byId("badge-news");
/** The server tells of a badge only once, so it is kept here until the player has looked. @type {Badge[]} */
let unseen = kept("badges");
/** The round and the number of the player's words, as last seen. @type {string | null} */
let lastPlay = null;
let isDue = false;
let lull = 0;
/** The banner covers the title, which alone tells a player's own round from the daily. */
let isOwnRound = false;

/** @param {Badge[]} badges */
export function badgeList(badges) {
  const items = badges.map(({ emoji, title, task, isEarned }) =>
    make(
      "li",
      isEarned ? { class: "earned" } : {},
      make("span", { class: "emoji", "aria-hidden": "true" }, emoji),
      make("span", {}, make("b", {}, title), " ", make("small", {}, task)),
    ),
  );
  return make("ul", { class: "badges" }, ...items);
}

/**
 * Asks for news with the first board, and then whenever the player pauses after scoring.
 * @param {Board} board
 */
export function watchForBadges({ round, words, offers }) {
  if (!offers.stats) return;
  isOwnRound = round.closesAt === null;
  const play = `${round.id} ${words.filter((each) => !each.by).length}`;
  if (play !== lastPlay) {
    clearTimeout(lull);
    lull = setTimeout(ask, lastPlay ? LULL_MS : 0);
    lastPlay = play;
  }
  drawBanner();
}

async function ask() {
  // News that a page in the background took would never be told in Discord.
  isDue = document.hidden;
  if (isDue) return;
  /** @type {{badges: Badge[]} | null} */
  const news = await request("badges/news", {}).catch(() => null);
  isDue = !news;
  if (!news?.badges.length) return;
  unseen = [...unseen, ...news.badges];
  keep("badges", unseen);
  drawBanner();
  speak(`${heading(news.badges)}: ${news.badges.map((each) => each.title).join(", ")}.`);
  animate(banner, { opacity: [0, 1, 1], scale: [0.8, 1.05, 1] }, { duration: 400 });
}

/** @param {Badge[]} badges */
function heading(badges) {
  return trn("New badge", "{count} new badges", badges.length);
}

// It is no dialog, which would swallow the word being typed, and it stays until it is pressed.
function drawBanner() {
  banner.hidden = !unseen.length || isOwnRound;
  fill(
    banner,
    make("span", { class: "emoji", "aria-hidden": "true" }, unseen[0]?.emoji ?? ""),
    make(
      "span",
      {},
      `${tr("{news}!", { news: heading(unseen) })} `,
      make("small", {}, unseen.map((each) => each.title).join(", ")),
    ),
  );
}

banner.addEventListener("click", () => {
  const badges = unseen;
  unseen = [];
  keep("badges", unseen);
  drawBanner();
  byId("open-league").focus(); // to which the dialog gives the focus back
  const where = make(
    "p",
    { class: "quiet" },
    tr("Your stats have all your badges, and those still to earn."),
  );
  openSheet(tr("{news}!", { news: heading(badges) }), badgeList(badges), where);
});
const askIfDue = () => isDue && void ask();
document.addEventListener("visibilitychange", askIfDue);
addEventListener("online", askIfDue);
