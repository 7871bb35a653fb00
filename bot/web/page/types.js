// The JSON that the server sends. This file is only for the type checker: no browser loads it.

/**
 * @typedef {object} Board
 * @property {number} version Rises with every change to the round.
 * @property {Round} round
 * @property {Score} score
 * @property {Par | null} par Null until the player has one, outside dailies, and after Show all.
 * @property {Word[]} words The finds of the player's team, oldest first.
 * @property {Hints | null} hints Null once the round has closed, and in a match.
 * @property {Clue[]} clues Those that the player has taken and not yet solved.
 * @property {number} cluedWords For how many words the player has taken a clue.
 * @property {Standings | null} standings Null in a round for one player.
 * @property {Word[] | null} missed Null until the round has closed.
 * @property {boolean} mayLackWords Whether `missed` may leave out answers that could spoil an open puzzle.
 * @property {Match | null} match Null unless the round is a match's.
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
 * @property {Difficulty | null} difficulty
 * @property {"honeycomb" | "wheel"} kind
 * @property {boolean} reusesTiles
 * @property {string} language The code of its words' language, which may not be the page's.
 * @property {string} alphabet
 * @property {string[]} typedAs Letters that may be typed for another, so that only the server can judge the word.
 * @property {boolean} hasDictionary
 * @property {string} center
 * @property {string} outer
 * @property {number} words How many everyday words there are.
 * @property {{name: string, points: number | null}[]} ranks The last is counted in words, not points.
 * @property {string[]} rules
 * @property {boolean} hasClues
 * @property {boolean} cluesCost Whether a word found after its clue scores half.
 * @property {boolean} oneTeam Whether the whole server shares one list of words.
 * @property {string} opensAt
 * @property {string | null} closesAt
 * @property {boolean} closed
 */

/** @typedef {{level: number, name: string}} Difficulty Its level is from 1 to 5. */

/**
 * @typedef {object} Score
 * @property {number} points
 * @property {number} rank An index into the round's ranks.
 * @property {number | null} pointsToNext
 * @property {number} wordsLeft
 */

/**
 * @typedef {object} Par
 * @property {number} points The most that do not yet beat it.
 * @property {number} ownPoints In a hive, these are fewer than the score's.
 * @property {boolean} isWhole It is full marks, so it can be made but not beaten.
 * @property {boolean} isBeaten
 */

/**
 * @typedef {object} Word
 * @property {string} word
 * @property {number} points As it was scored.
 * @property {boolean} halved Whether a clue cost it points.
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
 * What the page asks for: the next step of a clue, a new one, or one `for` "pangram", a start such as "DR", or
 * a first letter and a length such as "D7". The answer is the board, with the id of the clue given as `clue`.
 * @typedef {{clue?: number, step?: number, for?: string}} ClueRequest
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
 * @property {{finders: number, wanted: number, words: number, done: number} | null} goal Once all words are
 *   found: the finders that a word needs, how many words should and do have them, and the meter, from 0 to 1.
 */

/**
 * @typedef {object} Match
 * @property {string} now By the server's clock, which the device's may differ from.
 * @property {number} lastCallSeconds
 * @property {number} rounds
 * @property {string | null} nextAt When the next round starts, in a break.
 * @property {number | null} next The round to go on to, once it is open: this match's, or a rematch's.
 * @property {boolean} isOver
 * @property {boolean} endedEarly
 * @property {Rival[]} players Best first, with their points in the whole match.
 * @property {number | null} ownIndex
 * @property {{name: string, points: number}[]} sides None, unless it has teams.
 * @property {number} best For a player who is alone, their most points in an earlier sprint.
 */

/**
 * @typedef {object} Rival
 * @property {number} place
 * @property {string} name
 * @property {number} points
 * @property {number | null} side An index into the sides.
 * @property {boolean} hasWon
 * @property {{value: number, change: number, isProvisional: boolean} | null} rating Once the match is rated.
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
 * @property {boolean} stats
 * @property {boolean} leaderboards
 * @property {boolean} archive
 */

/**
 * @typedef {object} ArchiveMonth
 * @property {string} month Such as "2027-03".
 * @property {string} title
 * @property {string | null} earlier
 * @property {string | null} later
 * @property {ArchiveDay[]} days Only those that have a past puzzle.
 */

/**
 * @typedef {object} ArchiveDay
 * @property {string} date
 * @property {number | null} rank An index into a round's ranks, or null if the player has not played it.
 * @property {string | null} rankName
 * @property {number} words How many the player has found.
 * @property {number | null} difficulty Its level.
 */

/**
 * @typedef {object} Reply The answer to a guess.
 * @property {number} version
 * @property {string | null} refusal Why the word did not count.
 * @property {Word | null} find
 * @property {Score} score
 * @property {boolean} newRank
 * @property {Par | null} par
 * @property {boolean} passedPar With this very word.
 */

/**
 * @typedef {object} Definition
 * @property {string | null} page The word's address in Wiktionary, where there is no dictionary.
 * @property {{part: string, text: string}[]} senses
 * @property {string | null} note
 * @property {number | null} finders How many players found the word, once a round with several has closed.
 */

/**
 * @typedef {object} Stats
 * @property {Dailies | null} dailies Null until the player has scored in one.
 * @property {Totals | null} practice
 * @property {Badge[]} badges All that there are.
 * @property {number} parNeeds How many dailies it takes to have a par.
 * @property {number} parDailies How many it goes by.
 */

/**
 * @typedef {object} Dailies Shares, pars and scores are in percent of a puzzle.
 * @property {{title: string, score: number, among: {place: number, players: number} | null}[]} scores
 * @property {number | null} par
 * @property {Day[]} days The last that the player played, oldest first.
 * @property {number} streak
 * @property {number} bestStreak
 * @property {number | null} groupStreak Null for one who plays alone.
 * @property {{kind: string, missed: number, words: number}[]} misses
 * @property {Totals} totals
 * @property {number} daysAbovePar
 * @property {string | null} division This week's.
 * @property {number | null} wins Null in `pangram play`.
 * @property {{word: string, points: number} | null} bestWord
 * @property {Totals["ranks"]} hiveRanks Those reached with others.
 */

/** @typedef {{date: string, share: number, par: number | null, beatPar: boolean}} Day */
/** @typedef {{emoji: string, title: string, task: string, isEarned: boolean}} Badge */

/**
 * @typedef {object} Totals
 * @property {number} rounds
 * @property {number} points
 * @property {number} words
 * @property {number} pangrams
 * @property {{name: string, rounds: number}[]} ranks Highest first.
 */

/**
 * What the page asks of a leaderboard. With no division it gets the player's own, and with -1 the whole table.
 * @typedef {{span: string, by?: "score" | "par", page?: number, division?: number}} TableQuery
 */

/**
 * @typedef {object} Leaderboard
 * @property {string} span
 * @property {{span: string, label: string}[]} spans Those that this server has.
 * @property {"score" | "par" | "points"} measure
 * @property {string | null} when Its dates, or how far its season has come.
 * @property {string | null} note What its numbers are.
 * @property {LeaderRow[]} rows The page, and the player too if they are on another.
 * @property {number} players
 * @property {number} page From 0.
 * @property {number} pages
 * @property {Divisions | null} divisions
 * @property {string | null} seasonName
 * @property {Teams | null} teams
 */

/**
 * @typedef {object} LeaderRow
 * @property {number} place 0 for a member of a division who has not played yet.
 * @property {string} name
 * @property {number} value
 * @property {boolean} isOwn
 * @property {{clues: number, bonusWords: number} | null} tiebreak Where the value is level with another.
 * @property {string | null} move To another division, in the week after.
 */

/**
 * @typedef {object} Divisions
 * @property {{number: number, name: string}[]} all
 * @property {number | null} shown Null for the whole table.
 * @property {number | null} own
 */

/**
 * @typedef {object} Teams
 * @property {{place: number, name: string, score: number, members: number, isOwn: boolean}[]} rows
 * @property {string} note
 */

export {};
