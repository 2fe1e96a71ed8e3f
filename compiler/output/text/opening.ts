import type { Graph } from '../../../schema/graph.ts';
import type { Block } from '../../../schema/prose.ts';
import { blocksText } from './journal.ts';

const OPENING_CHARACTERS = 240;

/** Cut between words, and never inside a character. */
export function shortened(text: string, most: number): string {
  const characters = [...text];
  const kept = characters.slice(0, most).join('');
  return characters.length > most ? `${kept.replace(/\s+\S{0,20}$/, '')}…` : text;
}

/** A section's first words, on one line. */
export const openingOf = (body: Block[], graph: Graph): string =>
  shortened(blocksText(body.slice(0, 3), graph).replace(/\s+/g, ' '), OPENING_CHARACTERS);
