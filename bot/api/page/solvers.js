// The solvers, by path, and what each one asks for. A field's name is the API's parameter.

/**
 * `hint` is shown while a field is empty. A `switch` is on unless it is turned off.
 * @typedef {{name: string, label: string, hint?: string, kind?: "number" | "switch" | "lines"}} Field
 * @typedef {{title: string, example: string, input: Field, options: Field[], rare: Field[]}} Solver
 */

/** @type {Record<string, Solver>} */
export const SOLVERS = {
  solve: {
    title: "Honeycomb",
    example: "daginrw",
    input: { name: "letters", label: "Seven letters, the center first" },
    options: [],
    rare: [{ name: "center", label: "Center letter", hint: "the first" }],
  },
  wheel: {
    title: "Wheel",
    example: "triangles",
    input: { name: "letters", label: "Letters to unscramble, ? for a blank" },
    options: [
      { name: "center", label: "Center letter", hint: "none" },
      { name: "min_length", label: "Minimum length", hint: "4", kind: "number" },
    ],
    rare: [
      { name: "pattern", label: "Pattern", hint: "such as *ing" },
      { name: "plurals", label: "Plurals", kind: "switch" },
    ],
  },
  pattern: {
    title: "Pattern",
    example: "c?o??e?",
    input: { name: "pattern", label: "A word, with ? for a letter or * for many" },
    options: [{ name: "clue", label: "Clue", hint: "a word or two, if you have one" }],
    rare: [
      { name: "has", label: "Has letters" },
      { name: "without", label: "Without letters" },
    ],
  },
  anagram: {
    title: "Anagram",
    example: "clint eastwood",
    input: { name: "letters", label: "A word or phrase to rearrange" },
    options: [
      { name: "max_words", label: "Max words", hint: "3", kind: "number" },
      { name: "include", label: "Include a word" },
    ],
    rare: [],
  },
  boxed: {
    title: "Letter Boxed",
    example: "vrq wue isl dmo",
    input: { name: "sides", label: "Four sides of three letters" },
    options: [],
    rare: [],
  },
  grid: {
    title: "Grid",
    example: "pers\nlatg\nsine\nters",
    input: {
      name: "rows",
      label: "Boggle or Squaredle: a row on each line, a dot for a hole",
      kind: "lines",
    },
    options: [],
    rare: [
      { name: "min_length", label: "Minimum length", hint: "3", kind: "number" },
      { name: "qu", label: "Q is QU", kind: "switch" },
    ],
  },
};
