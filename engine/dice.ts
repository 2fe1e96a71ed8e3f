import type { Dice, Totals } from '../schema/value.ts';

export const DICE_LIMITS = { count: 1000, sides: 10_000 } as const;

export function totalOf(dice: Dice, faces: number[]): number {
  if (dice.digits) return faces.reduce((total, face) => total * 10 + face, 0);
  const kept = dice.keep ? [...faces].sort((a, b) => (b - a) * Math.sign(dice.keep ?? 0)) : faces;
  return kept.slice(0, Math.abs(dice.keep ?? faces.length)).reduce((total, face) => total + face, 0);
}

export function notationOf({ count, sides, keep, digits }: Dice): string {
  if (digits) return `d${String(sides).repeat(count)}`;
  return `${count}d${sides}${keep ? `k${keep > 0 ? 'h' : 'l'}${Math.abs(keep)}` : ''}`;
}

export const inRanges = ({ ranges }: Totals, total: number): boolean =>
  ranges.some(([low, high]) => total >= (low ?? total) && total <= (high ?? total));

export function rowFor<Row extends Totals>(rows: Row[], total: number): Row | undefined {
  return rows.find((row) => inRanges(row, total)) ?? rows.find((row) => row.other);
}
