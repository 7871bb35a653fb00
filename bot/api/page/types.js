// The solvers' replies, as bot/engine/reports.py makes them. Only the type checker reads this file.

/**
 * @typedef {{word: string, common?: boolean, crude?: boolean, pangram?: boolean, points?: number,
 *   path?: [number, number][]}} Word
 * @typedef {(string | null)[][]} Cells
 * @typedef {{notes: string[], cut_short?: boolean}} Notes
 * @typedef {Notes & {words: Word[], word_count: number, points?: number, common_count?: number,
 *   center?: string | null, clue_count?: number, cells?: Cells,
 *   targets?: {good: number, very_good: number, excellent: number}}} Words
 * @typedef {Notes & {anagrams: string[][], count: number}} Anagrams
 * @typedef {Notes & {solutions: string[][], solution_count: number, word_count: number,
 *   sides: string[][]}} Boxed
 * @typedef {Words | Anagrams | Boxed} Report
 */

export {};
