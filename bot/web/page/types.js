// The JSON that the server sends. This file is only for the type checker: no browser loads it.

/**
 * @typedef {object} Board
 * @property {number} version Rises with every change to the round.
 * @property {Round} round
 * @property {Score} score
 * @property {Word[]} words The finds of the player's team, oldest first.
 * @property {Hints | null} hints Null once the round has closed.
 * @property {Clue[]} clues Those that the player has taken and not yet solved.
 * @property {Standings | null} standings Null in a round for one player.
 * @property {Word[] | null} missed Null until the round has closed.
 * @property {boolean} mayLackWords Whether `missed` may leave out answers that could spoil an open puzzle.
 * @property {Offers} offers
 */

/**
 * An event: the parts that changed. A list of words that only grew comes as `moreWords`, its new end.
 * @typedef {Partial<Board> & {moreWords?: Word[]}} Changes
 */

/**
 * @typedef {object} Round
 * @property {number} id
 * @property {string} title
 * @property {string} subtitle
 * @property {"honeycomb" | "wheel"} kind
 * @property {boolean} reusesTiles
 * @property {string} center
 * @property {string} outer
 * @property {number} words How many everyday words there are.
 * @property {{name: string, points: number | null}[]} ranks The last is counted in words, not points.
 * @property {string[]} rules
 * @property {boolean} hasClues
 * @property {boolean} oneTeam Whether the whole server shares one list of words.
 * @property {string | null} closesAt
 * @property {boolean} closed
 */

/**
 * @typedef {object} Score
 * @property {number} points
 * @property {number} rank An index into the round's ranks.
 * @property {number | null} pointsToNext
 * @property {number} wordsLeft
 */

/**
 * @typedef {object} Word
 * @property {string} word
 * @property {number} points
 * @property {boolean} pangram
 * @property {boolean} bonus
 * @property {boolean} revealed Given away by a clue or by Show all, so it has no points.
 * @property {string | null} by The finder, if that is someone else.
 */

/**
 * @typedef {object} Hints
 * @property {Record<string, Record<string, number>>} byLength Words left, by first letter and length.
 * @property {Record<string, number>} pairs Words left, by first two letters.
 * @property {number} pangrams
 * @property {string | null} bingoNeeds
 */

/**
 * @typedef {object} Clue
 * @property {number} id
 * @property {string} letters Those shown so far, with _ for the others.
 * @property {string | null} meaning
 * @property {number} step 1 for the meaning, 2 for more letters.
 */

/**
 * @typedef {object} Standing
 * @property {number} place 0 for one who has no points, or is the setter.
 * @property {string} name
 * @property {number} points
 * @property {number} words
 * @property {number} pangrams
 * @property {number} bonusWords Those that only break ties.
 * @property {number} clues For how many words the player took a clue.
 * @property {boolean} sawAnswers Whether Show all has ended their scoring.
 * @property {boolean} isSetter Whether they set this challenge.
 */

/**
 * @typedef {object} Standings
 * @property {number} players
 * @property {Standing[]} top
 * @property {Standing | null} own
 * @property {number | null} ownIndex Where the player stands in `top`, if there.
 * @property {number | null} shared How many everyday words anyone has found, where that is counted.
 * @property {number} sharedRank The rank that those words reach.
 */

/**
 * @typedef {object} Offers What else this link may open or do.
 * @property {number | null} daily The daily round that is open, if it is not this one.
 * @property {string | null} dailyAt When the next daily opens, if none is open.
 * @property {number | null} previous The daily round before this one.
 * @property {number | null} practice The player's open practice round, if it is not this one.
 * @property {boolean} startPractice
 * @property {string[]} kinds Those that can be practiced.
 * @property {boolean} giveUp
 */

/**
 * @typedef {object} Reply The answer to a guess.
 * @property {number} version
 * @property {string | null} refusal Why the word did not count.
 * @property {Word | null} find
 * @property {Score} score
 * @property {boolean} newRank
 */

/**
 * @typedef {object} Definition
 * @property {{part: string, text: string}[]} senses
 * @property {string | null} note
 * @property {number | null} finders How many players found the word, once a round with several has closed.
 */

export {};
