// The player's result, to send to anyone. It has no letters, no words and never the link.

import { button, make, openSheet } from "./dom.js";
import { count } from "./text.js";
import { tr, trn } from "./translation.js";

/** @import { Board } from "./types.js" */

/**
 * A Share button, if the player has a result.
 * @param {Board} board
 */
export function shareButton(board) {
  const text = resultOf(board);
  // The attribute makes a new result a new button, where an unchanged one would be kept.
  return text !== null && button(tr("Share"), () => void share(text), { "data-result": text });
}

/** @param {Board} board */
function resultOf({ round, score, words, cluedWords, par, standings }) {
  const own = words.filter((each) => !each.by && !each.revealed);
  if (!own.length) return null;
  const scored = own.filter((each) => each.points);
  const pangrams = scored.filter((each) => each.pangram).length;
  const points = round.oneTeam ? scored.reduce((sum, each) => sum + each.points, 0) : score.points;
  const tally = [
    count(points, "point"),
    count(scored.length, "word"),
    pangrams &&
      (round.kind === "wheel"
        ? trn("{count} nine-letter word", "{count} nine-letter words", pangrams)
        : count(pangrams, "pangram")),
    own.length > scored.length && count(own.length - scored.length, "bonus"),
    cluedWords && `💡 ${count(cluedWords, "clue")}`,
    standings?.own?.sawAnswers && `🙈 ${tr("saw the answers")}`,
    standings?.own?.isSetter && tr("setter"),
    par?.isBeaten && `⛳ ${tr("above par")}`,
  ];
  const rank = round.ranks[score.rank]?.name;
  const genius = round.ranks.length - 2;
  const climbed = Math.min(score.rank, genius);
  const bar = "🟨".repeat(climbed) + "⬜".repeat(genius - climbed) + (score.rank > genius ? "👑" : "");
  return [
    `Pangram · ${round.subtitle} · ${round.title}`,
    tally.filter(Boolean).join(" · "),
    `${bar} ${round.oneTeam ? tr("The hive is at {rank}", { rank }) : rank}`,
  ].join("\n");
}

/** @param {string} text */
async function share(text) {
  try {
    return await navigator.share({ text });
  } catch (error) {
    if (error instanceof DOMException && error.name === "AbortError") return; // the player thought better of it
  }
  const field = make("textarea", { readonly: "", rows: "5", "aria-label": tr("Your result") }, text);
  const note = make("p", { id: "share-note" });
  field.setAttribute("aria-describedby", note.id);
  try {
    await navigator.clipboard.writeText(text);
    note.textContent = tr("Copied. Paste it anywhere: it gives no word away.");
  } catch {
    // Over plain HTTP a browser offers neither way.
    note.textContent = tr("Copy this and paste it anywhere: it gives no word away.");
  }
  openSheet(tr("Share your result"), note, field);
  field.focus();
  field.select();
}
