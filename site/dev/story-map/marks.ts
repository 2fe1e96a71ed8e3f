import type { Reach, StorySection } from '../../../schema/story-map.ts';

/** Each has a sign as well as a colour. The first that a section has gives its box its colour. */
export const MARKS = {
  error: { sign: '✖', name: 'Error' },
  unfinished: { sign: '✎', name: 'Unfinished' },
  warning: { sign: '!', name: 'Warning' },
  win: { sign: '★', name: 'Win' },
  loss: { sign: '†', name: 'Loss' },
  end: { sign: '■', name: 'Ending' },
} as const;

export type Mark = keyof typeof MARKS;

export const ALL_MARKS = Object.keys(MARKS).filter((mark): mark is Mark => mark in MARKS);

export const hasMark = ({ faults, unfinished, endings }: StorySection, mark: Mark): boolean =>
  mark === 'unfinished' ? unfinished : [...faults.map(({ severity }) => severity), ...endings].includes(mark);

/** The share of games that reached the section. */
export const shareOf = ({ games, reached }: Reach, id: string): number =>
  Object.hasOwn(reached, id) ? (reached[id] ?? 0) / games : 0;

/** Never 0% for what has happened, nor 100% for what has once failed to. */
export const percentage = (share: number): string =>
  share > 0 && share < 0.005 ? '<1%' : `${Math.min(share < 1 ? 99 : 100, Math.round(share * 100))}%`;

export const amount = (count: number, noun: string): string =>
  `${count.toLocaleString('en')} ${noun}${count === 1 ? '' : 's'}`;
