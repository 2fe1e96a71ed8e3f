import { inEnglish } from '../book-words.ts';
import { SAVE_FAULTS, SaveError, type SaveFault } from '../saves.ts';

/** With a message in English, for programs. The site says it in the book's language. */
export const refusal = (fault: SaveFault, book = ''): SaveError =>
  new SaveError(fault, book, inEnglish(SAVE_FAULTS[fault], { book }));
