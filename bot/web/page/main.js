// Starts the page, holds the board that it shows, and connects the parts.

import { explain, pause, Refusal, request } from "./api.js";
import { watchForBadges } from "./badges.js";
import { drawClimb } from "./climb.js";
import { animate, byId, fill, make, openSheet, sheet, speak } from "./dom.js";
import { Entry } from "./entry.js";
import { Guesses } from "./guesses.js";
import { drawHeader } from "./header.js";
import { drawHints, showClue } from "./hints.js";
import { closeOnBack, lastPlace, matchHistory, rememberPlace } from "./history.js";
import { openLeague } from "./league.js";
import { follow } from "./live.js";
import { drawEnding, openMenu } from "./menu.js";
import { arrangePanels } from "./panels.js";
import { drawPar } from "./par.js";
import { drawRace } from "./race.js";
import { drawStandings, showNews } from "./standings.js";
import { clearSummary, noteResult } from "./summary.js";
import { tr } from "./translation.js";
import { clearVerdict, showFind, showMiss, throwConfetti } from "./verdicts.js";
import { drawWords } from "./words.js";

/** @import { Board, ClueRequest, Reply } from "./types.js" */

const RETRY_MS = 3000;
const LOBBY_MS = 500;
const SLOW_MS = 500;

/** The board as the server last sent it. @type {Board | null} */
let served = null;
/** Replies to guesses that `served` does not hold yet. @type {Reply[]} */
let ahead = [];
/** Words that were still waiting when their round closed. @type {string[]} */
let late = [];
/** The round that Back returns to from any other. */
let home = (lastPlace.round && lastPlace.home) ?? null;
let isGoingHome = false;
let following = new AbortController();
let connected = true;
let slowTimer = 0;
/** The requests for clues that have no reply yet, as JSON. @type {Set<string>} */
const cluesAsked = new Set();
let lastClue = Promise.resolve();
let isGoingOn = false;

const entry = new Entry({
  word: (word) => served && guesses.add(served.round.id, word),
  slip(word, refusal) {
    showMiss(word, refusal);
    noteResult({ word, points: 0, refusal, waited: false });
  },
  foreign: () => showMiss("", tr("switch your keyboard to the letters A to Z")),
});

const guesses = new Guesses({
  reply(guess, reply) {
    connected = true;
    drawWaiting();
    const { word, waited = false } = guess;
    if (!reply.find) showMiss(word, reply.refusal ?? "");
    else if (guess.round === served?.round.id) {
      ahead.push(reply);
      draw();
      celebrate(reply, served);
    }
    noteResult({ word, points: reply.find?.points ?? 0, refusal: reply.refusal, waited });
  },
  refused(guess, why) {
    if (why.code === "bad_link") return showRefusal(why);
    if (why.code === "closed") late.push(guess.word);
    showMiss(guess.word, why.message);
    noteResult({ word: guess.word, points: 0, refusal: why.message, waited: guess.waited ?? false });
    draw();
  },
  change() {
    // A word that is answered at once should not flash up as waiting.
    clearTimeout(slowTimer);
    if (guesses.heldBy || !byId("waiting").hidden) drawWaiting();
    else slowTimer = setTimeout(drawWaiting, SLOW_MS);
  },
});

const actions = {
  open: (/** @type {number} */ roundId) => act(`rounds/${roundId}`),
  practice: (/** @type {string} */ puzzle) => act("practice", { puzzle }),
  replay: (/** @type {string} */ day) => act("archive", { day }),
  giveUp: () => act(`rounds/${served?.round.id}/give-up`, {}),
};

const isAway = () => served !== null && served.round.id !== home;
closeOnBack({
  isOpen: () => isAway() && !isGoingHome,
  async close() {
    isGoingHome = true;
    // If that round can't be had, Back must not hold the player in the page.
    if (!(await act(`rounds/${home}`))) home = served?.round.id ?? null;
    isGoingHome = false;
    matchHistory();
  },
});

/**
 * Sends a request that is answered with a board, and shows that board.
 * @param {string} path
 * @param {object} [body]
 * @returns {Promise<(Board & {clue?: number}) | null>} The answer, unless it failed.
 */
async function act(path, body) {
  sheet.close();
  try {
    const answer = await request(path, body);
    show(answer);
    return answer;
  } catch (error) {
    if (error instanceof Refusal && error.code === "bad_link") showRefusal(error);
    else openSheet(tr("That didn’t work"), make("p", {}, explain(error)));
    return null;
  }
}

/**
 * Asks in turn, since the stream can show a clue's buttons before its reply comes. A double tap asks once.
 * @param {ClueRequest} wanted
 */
function askClue(wanted) {
  const key = JSON.stringify(wanted);
  const roundId = served?.round.id;
  if (cluesAsked.has(key)) return;
  cluesAsked.add(key);
  lastClue = lastClue.then(() => takeClue(roundId, wanted)).finally(() => cluesAsked.delete(key));
}

/**
 * @param {number | undefined} roundId
 * @param {ClueRequest} wanted
 */
async function takeClue(roundId, wanted) {
  const before = served;
  if (!before || before.round.id !== roundId) return;
  const after = await act(`rounds/${roundId}/clues`, wanted);
  if (!after) return;
  const clue = after.clues.find(({ id, step }) =>
    wanted.for ? id === after.clue : !before.clues.some((old) => old.id === id && old.step === step),
  );
  if (clue) return showClue(clue, wanted.for !== undefined);
  const revealed = after.words.findLast(
    ({ word, revealed }) => revealed && !before.words.some((old) => old.word === word),
  );
  if (revealed) showMiss(revealed.word, tr("revealed, for no points"));
}

/** @param {Board} board */
function show(board) {
  if (board.round.id === served?.round.id) return update(board);
  served = board;
  ahead = [];
  late = [];
  const { id, closed, closesAt } = board.round;
  // Answers and rounds of one's own are a visit away from the puzzle that everyone is playing.
  if (home === null || board.match || (closesAt && !closed)) home = id;
  rememberPlace({ round: closed ? null : id, home });
  clearVerdict();
  clearSummary();
  entry.start(board.round);
  byId("notice").hidden = true;
  byId("board").hidden = false;
  byId("open-menu").hidden = false;
  byId("open-league").hidden = !board.offers.stats;
  byId("open-league").ariaLabel = board.offers.leaderboards ? tr("Stats and leaderboards") : tr("Stats");
  draw();
  speak(`${board.round.title}. ${byId("tiles").getAttribute("aria-label")}`);
  following.abort();
  following = new AbortController();
  void follow(board.round.id, following.signal, {
    change: update,
    connected(is) {
      if (is === connected) return;
      connected = is;
      drawWaiting();
    },
    refused: showRefusal,
  });
}

/**
 * Takes in the parts of the board that have changed.
 * @param {Partial<Board>} parts
 */
function update(parts) {
  if (!served) return;
  const before = served;
  served = { ...before, ...parts };
  if (before.standings && parts.standings) showNews(before.standings, parts.standings);
  draw();
  if (served.round.closed && !before.round.closed) {
    sheet.close();
    byId("ending-title").focus();
  }
}

/** The served board, with the finds that have been confirmed since. */
function current() {
  if (!served) return null;
  const { version, words } = served;
  ahead = ahead.filter((reply) => reply.version > version);
  const isNew = (/** @type {string} */ word) => !words.some((each) => each.word === word);
  const finds = ahead.flatMap(({ find }) => (find && isNew(find.word) ? [find] : []));
  const { score, par } = ahead.at(-1) ?? served;
  return { ...served, words: [...words, ...finds], score, par };
}

function draw() {
  const board = current();
  if (!board) return;
  const { closed } = board.round;
  drawHeader(board.round);
  byId("play").hidden = closed;
  byId("ending").hidden = !closed;
  drawClimb(board);
  drawPar(board);
  drawWords(board);
  drawHints(board, askClue);
  drawStandings(board, () => showLeague("leaderboards"));
  if (closed) drawEnding(board, actions, isAway());
  drawRace(board);
  const unsent = late.filter((word) => !board.words.some((each) => each.word === word)).join(", ");
  byId("late").textContent = unsent && tr("It closed before this could be sent: {words}.", { words: unsent });
  arrangePanels(board);
  watchForBadges(board);
  if (board.match?.next) void goOn(board.match.next);
}

/**
 * Opens a match's next round, and keeps trying, since its clock is running.
 * @param {number} roundId
 */
async function goOn(roundId) {
  if (isGoingOn) return;
  isGoingOn = true;
  const board = await request(`rounds/${roundId}`).catch((error) => pause(LOBBY_MS).then(() => error));
  isGoingOn = false;
  if (board instanceof Refusal && board.code !== "too_fast") return showRefusal(board);
  if (board instanceof Error) return draw();
  sheet.close();
  show(board);
}

/** @param {"stats" | "leaderboards"} part */
function showLeague(part) {
  const board = current();
  if (board) openLeague(board, part);
}

function drawWaiting() {
  const words = guesses.waiting.map((guess) => guess.word);
  const offline = !connected || guesses.heldBy === "connection";
  const state = offline ? tr("No connection.") : guesses.heldBy === "rate" ? tr("That was fast!") : "";
  const text = `${state} ${words.length ? tr("Waiting to send:") : tr("Your words will wait.")} `;
  const line = byId("waiting");
  const before = line.hidden ? "" : line.textContent;
  line.hidden = !offline && !words.length;
  fill(line, text, make("b", {}, words.reverse().join(", ")));
  if (!line.hidden && line.textContent !== before) {
    if (offline) clearVerdict();
    speak(line.textContent ?? "");
  }
}

/**
 * @param {Reply} reply
 * @param {Board} board
 */
function celebrate({ find, score, newRank, passedPar }, { round }) {
  if (!find) return;
  showFind(find, newRank ? (round.ranks[score.rank]?.name ?? null) : null, passedPar);
  const isTopRank = newRank && score.rank >= round.ranks.length - 2;
  if (find.pangram || isTopRank) {
    entry.tiles.ripple();
    throwConfetti(byId(round.closed ? "ending" : "tiles"), isTopRank ? 70 : 36, isTopRank ? 300 : 210);
  }
  if (newRank) {
    animate(byId("rank"), { translate: ["0 0", "0 -7px", "0 0", "0 -3px", "0 0"] }, { duration: 500 });
    throwConfetti(byId("rank-bar").children[score.rank] ?? byId("rank"), 10, 46);
  }
}

/** @param {Refusal} why */
function showRefusal(why) {
  const title = why.code === "bad_link" ? tr("This link doesn’t work") : tr("Nothing to play just now");
  showNotice(title, why.message);
  byId("new-link").hidden = why.code === "no_round";
}

/**
 * Shows a message in place of the board.
 * @param {string} title
 * @param {string} text
 */
function showNotice(title, text) {
  following.abort();
  served = null;
  sheet.close();
  for (const id of ["board", "open-menu", "open-league", "badge-news", "new-link"]) byId(id).hidden = true;
  byId("notice").hidden = false;
  byId("notice-text").textContent = text;
  if (byId("notice-title").textContent === title) return;
  byId("notice-title").textContent = title;
  byId("notice-title").focus();
}

async function start() {
  // After a reload the page stays with the round that it showed.
  let path = lastPlace.round ? `rounds/${lastPlace.round}` : "board";
  while (!served) {
    try {
      show(await request(path));
    } catch (error) {
      if (error instanceof Refusal && error.code === "not_begun") {
        showNotice(tr("Get ready"), error.message);
        await pause(LOBBY_MS);
        continue;
      }
      const isRefusal = error instanceof Refusal && error.code !== "too_fast";
      if (isRefusal && path !== "board") {
        path = "board";
        home = null;
        continue;
      }
      if (isRefusal) showRefusal(error);
      else showNotice(tr("No connection"), tr("The board will open by itself as soon as it can be reached."));
      if (isRefusal && error.code !== "no_round") return;
      await pause(isRefusal ? 10 * RETRY_MS : RETRY_MS);
    }
  }
  void guesses.send();
}

byId("open-menu").addEventListener("click", () => {
  const board = current();
  if (board) openMenu(board, actions, isAway());
});
byId("open-league").addEventListener("click", () => showLeague("stats"));
addEventListener("hashchange", () => location.reload());
void start();
