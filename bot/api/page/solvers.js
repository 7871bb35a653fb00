// The solvers, by path, and what each one asks for. A field's name is the API's parameter.

import { tr } from "./translation.js";

/**
 * `hint` is shown while a field is empty. A `switch` is on unless it is turned off.
 * @typedef {{name: string, label: string, hint?: string, kind?: "number" | "switch" | "lines"}} Field
 * @typedef {{title: string, example: string, input: Field, options: Field[], rare: Field[]}} Solver
 */

/** @type {Record<string, Solver>} */
export const SOLVERS = {
  solve: {
    title: tr("Honeycomb"),
    example: tr("daginrw"),
    input: { name: "letters", label: tr("Seven letters, the center first") },
    options: [],
    rare: [{ name: "center", label: tr("Center letter"), hint: tr("the first") }],
  },
  wheel: {
    title: tr("Wheel"),
    example: tr("triangles"),
    input: { name: "letters", label: tr("Letters to unscramble, ? for a blank") },
    options: [
      { name: "center", label: tr("Center letter"), hint: tr("none") },
      { name: "min_length", label: tr("Minimum length"), hint: "4", kind: "number" },
    ],
    rare: [
      { name: "pattern", label: tr("Pattern"), hint: tr("such as *ing") },
      { name: "plurals", label: tr("Plurals"), kind: "switch" },
    ],
  },
  pattern: {
    title: tr("Pattern"),
    example: tr("c?o??e?"),
    input: { name: "pattern", label: tr("A word, with ? for a letter or * for many") },
    options: [{ name: "clue", label: tr("Clue"), hint: tr("a word or two, if you have one") }],
    rare: [
      { name: "has", label: tr("Has letters") },
      { name: "without", label: tr("Without letters") },
    ],
  },
  anagram: {
    title: tr("Anagram"),
    example: tr("clint eastwood"),
    input: { name: "letters", label: tr("A word or phrase to rearrange") },
    options: [
      { name: "max_words", label: tr("Max words"), hint: "3", kind: "number" },
      { name: "include", label: tr("Include a word") },
    ],
    rare: [],
  },
  boxed: {
    title: tr("Letter Boxed"),
    example: tr("vrq wue isl dmo"),
    input: { name: "sides", label: tr("Four sides of three letters") },
    options: [],
    rare: [],
  },
  grid: {
    title: tr("Grid"),
    example: "pers\nlatg\nsine\nters",
    input: {
      name: "rows",
      label: tr("Boggle or Squaredle: a row on each line, a dot for a hole"),
      kind: "lines",
    },
    options: [],
    rare: [
      { name: "min_length", label: tr("Minimum length"), hint: "3", kind: "number" },
      { name: "qu", label: tr("Q is QU"), kind: "switch" },
    ],
  },
};
