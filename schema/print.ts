export const PAPERS = ['a5', 'a4', 'half-letter', 'letter'] as const;

export type Paper = 'a5' | 'a4' | 'half-letter' | 'letter';

/** How the book asks to be printed. */
export interface PrintSettings {
  paper?: Paper;
  columns?: number;
  /** In points. */
  fontSize?: number;
  /** Font files in the book's folder, for the characters that turnto's own fonts lack. */
  fonts?: string[];
  /** The tables for the reference pages. By default, the most used. */
  reference?: string[];
  /** Pages to a folded gathering. */
  signature?: number;
}
