import { dirname, relative, resolve } from 'node:path';
import type { Answer } from '../../engine/request.ts';
import type { Graph } from '../../schema/graph.ts';
import { writeOutput } from '../write/output-file.ts';
import { sealed } from '../write/seal.ts';
import { editionOf, readStored } from './stored.ts';

/** A game, as its seed and every answer given. */
export interface Replay {
  format: 'turnto-replay';
  version: 1;
  book: string;
  edition: string;
  /** The book's folder, from the replay's own. */
  folder: string;
  seed: string;
  answers: Answer[];
  /** What went wrong. */
  fault?: string;
}

const KIND = { format: 'turnto-replay', version: 1 } as const;

export function writeReplay(
  file: string,
  book: { folder: string; graph: Graph },
  game: Pick<Replay, 'seed' | 'answers' | 'fault'>,
): void {
  const folder = relative(dirname(resolve(file)), resolve(book.folder)).replaceAll('\\', '/') || '.';
  const replay: Replay = { ...KIND, book: book.graph.book.id, edition: editionOf(book.graph), folder, ...game };
  writeOutput(file, 'replay', sealed(`${JSON.stringify(replay)}\n`, 'replay', 'json'));
}

const isAnswer = (answer: Answer): boolean =>
  'choices' in answer ? Array.isArray(answer.choices) : 'choice' in answer || 'number' in answer;

/** Its `folder` comes back as a path that can be opened from here. */
export function readReplay(file: string): Replay {
  const replay = readStored<Replay>(
    file,
    { ...KIND, noun: 'replay' },
    ({ book, folder, seed, answers }) =>
      [book, folder, seed].every((text) => typeof text === 'string') && answers.every(isAnswer),
  );
  return { ...replay, folder: resolve(dirname(file), replay.folder) };
}
