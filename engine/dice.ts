import type { Dice, Totals } from '../schema/value.ts';

export const DICE_LIMITS = { count: 1000, sides: 10_000 } as const;

export function totalOf(dice: Dice, faces: number[]): number {
  if (dice.digits) return faces.reduce((total, face) => total * 10 + face, 0);
  const kept = dice.keep ? [...faces].sort((a, b) => (b - a) * Math.sign(dice.keep ?? 0)) : faces;
  return kept.slice(0, Math.abs(dice.keep ?? faces.length)).reduce((total, face) => total + face, 0);
}

/** The lowest and the highest number on one die. */
export const facesOf = ({ sides, zero }: Dice): [low: number, high: number] => (zero ? [0, sides - 1] : [1, sides]);

export function canShow(dice: Dice, faces: number[]): boolean {
  const [low, high] = facesOf(dice);
  return faces.every((face) => Number.isInteger(face) && face >= low && face <= high);
}

/** One die, as in "d6" or "d0-9". */
export const dieName = ({ sides, zero }: Dice, letter = 'd'): string => letter + (zero ? `0-${sides - 1}` : sides);

export function notationOf(dice: Dice, letter = 'd'): string {
  const { count, sides, keep, digits } = dice;
  if (digits) return `${letter}${String(sides).repeat(count)}`;
  return `${count}${dieName(dice, letter)}${keep ? `k${keep > 0 ? 'h' : 'l'}${Math.abs(keep)}` : ''}`;
}

export const inRanges = ({ ranges }: Totals, total: number): boolean =>
  ranges.some(([low, high]) => total >= (low ?? total) && total <= (high ?? total));

export function rowFor<Row extends Totals>(rows: Row[], total: number): Row | undefined {
  return rows.find((row) => inRanges(row, total)) ?? rows.find((row) => row.other);
}
