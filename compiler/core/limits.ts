const MEGABYTE = 1024 * 1024;

/** What the compiler refuses, each far above any real book. docs/limits.md states them, with those of play. */
export const LIMITS = {
  markdownBytes: 64 * MEGABYTE,
  yamlBytes: 2 * MEGABYTE,
  bookBytes: 128 * MEGABYTE,
  importBytes: 64 * MEGABYTE,
  sections: 100_000,
  sectionCharacters: 100_000,
  sectionLines: 5000,
  headingCharacters: 1000,
  tableRows: 10_000,
  /** Of `*`, `_`, brackets and backticks in one paragraph. Markdown's cost grows with their square. */
  paragraphMarks: 2000,
  /** Of blocks, lists, quotes, emphasis, brackets and YAML alike. */
  nesting: 40,
  expressionCharacters: 5000,
  expressionOperators: 200,
  derivedSteps: 100_000,
  yamlAliases: 1000,
  /** Beyond so many errors, the rest are counted and not described. */
  reportedErrors: 1000,
} as const;

export const megabytes = (bytes: number): string => `${bytes / MEGABYTE} MB`;

export const figure = (count: number): string => String(count).replace(/\B(?=(\d{3})+$)/g, ',');
