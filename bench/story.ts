import { Random } from '../engine/random.ts';

// One generated book, which formats.ts writes out for each tool.

export type Accent = 'emphasis' | 'gain' | 'show';

export interface Paragraph {
  words: string[];
  accent: Accent | undefined;
}

export interface Passage {
  number: number;
  paragraphs: Paragraph[];
  /** The last passage has none, and ends the story. */
  links: { label: string; to: number }[];
}

const WORDS = `the a of and to in on with under beyond road river gate tower lantern stranger horse market winter bridge
  forest door key letter candle stone bell field shadow harbour walks waits turns falls opens watches carries finds
  leaves follows quiet narrow cold old broken distant bright heavy empty careful slowly again nearly never`.split(
  /\s+/,
);
const ACCENTS: Accent[] = ['emphasis', 'gain', 'emphasis', 'show'];

/** Links only lead forwards, by so much that a game takes about 150 choices at any size. */
export function storyOf(size: number): Passage[] {
  const random = new Random(`story ${size}`);
  const pick = <Item>(items: Item[]): Item => items[random.between(0, items.length - 1)] as Item;
  const words = (count: number): string[] => Array.from({ length: count }, () => pick(WORDS));
  return Array.from({ length: size }, (_, index): Passage => {
    const number = index + 1;
    const steps = number === size ? [] : [1, random.between(2, size / 50), random.between(2, size / 50)];
    return {
      number,
      paragraphs: [0, 1, 2].map((place) => ({
        words: words(36),
        accent: place === number % 3 ? pick(ACCENTS) : undefined,
      })),
      links: steps.map((step) => ({ label: `Take ${words(3).join(' ')}`, to: Math.min(size, number + step) })),
    };
  });
}
