// Sends guesses one at a time, in order, and keeps each until the server has answered it.

import { pause, Refusal, request } from "./api.js";
import { keep, kept } from "./storage.js";

/** @import { Reply } from "./types.js" */
/** @typedef {{id: string, round: number, word: string, at: number, waited?: boolean}} Guess */

const RETRY_MS = 1500;

export class Guesses {
  /** @type {Guess[]} */
  waiting = kept("waiting").map((/** @type {Guess} */ guess) => ({ ...guess, waited: true }));
  /** Why the first guess is still waiting, once a try has failed. @type {"connection" | "rate" | null} */
  heldBy = null;
  #sending = false;
  #on;

  /** @param {{reply(guess: Guess, reply: Reply): void, refused(guess: Guess, why: Refusal): void, change(): void}} on */
  constructor(on) {
    this.#on = on;
  }

  /**
   * @param {number} round
   * @param {string} word
   */
  add(round, word) {
    // By the id the server knows a guess that it has seen before, and gives the same verdict.
    const id = crypto.getRandomValues(new Uint32Array(2)).join("-");
    this.waiting.push({ id, round, word, at: Date.now(), waited: this.heldBy !== null });
    this.#changed();
    void this.send();
  }

  async send() {
    if (this.#sending) return;
    this.#sending = true;
    for (let guess = this.waiting[0]; guess; guess = this.waiting[0]) {
      const { round, id, word, at } = guess;
      /** @type {Reply | Error} */
      const answer = await request(`rounds/${round}/guesses`, { id, word, at }).catch((error) => error);
      if (answer instanceof Refusal && answer.code !== "too_fast") {
        this.#finishFirst();
        this.#on.refused(guess, answer);
      } else if (answer instanceof Error) {
        this.heldBy = answer instanceof Refusal ? "rate" : "connection";
        for (const each of this.waiting) each.waited = true;
        this.#changed();
        await pause(RETRY_MS);
      } else {
        this.#finishFirst();
        this.#on.reply(guess, answer);
      }
    }
    this.#sending = false;
  }

  #finishFirst() {
    this.waiting.shift();
    this.heldBy = null;
    this.#changed();
  }

  #changed() {
    keep("waiting", this.waiting);
    this.#on.change();
  }
}
