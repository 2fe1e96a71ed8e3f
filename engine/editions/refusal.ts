import { SaveError, type SaveFault } from '../saves.ts';

const FAULTS = {
  unknown: 'This is not a saved game.',
  damaged: 'This saved game is damaged.',
  later: 'This game was saved by a later edition of the book.',
  foreign: 'This game was saved in another book',
};

/** With a message that a program can show its player. The site has words of its own. */
export const refusal = (fault: SaveFault, book = ''): SaveError =>
  new SaveError(fault, book, fault === 'foreign' ? `${FAULTS[fault]}, "${book}".` : FAULTS[fault]);
