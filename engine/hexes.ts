import type { Word } from './speaker.ts';

/** Hex geometry. Directions are 1 to 6, clockwise from north; even columns sit half a hex lower. */

export const DIRECTIONS = [1, 2, 3, 4, 5, 6];

export const directionWord = (direction: number): Word => `direction${direction}` as Word;

const AXIAL_STEPS = [
  [0, -1],
  [1, -1],
  [1, 0],
  [0, 1],
  [-1, 1],
  [-1, 0],
] as const;

export const hexId = (column: number, row: number): string =>
  String(column).padStart(2, '0') + String(row).padStart(2, '0');

const twoDigits = (hex: string, at: number): number => (hex.charCodeAt(at) - 48) * 10 + hex.charCodeAt(at + 1) - 48;

export const columnOf = (hex: string): number => twoDigits(hex, 0);
export const rowOf = (hex: string): number => twoDigits(hex, 2);

const slant = (column: number): number => Math.floor((column - 1) / 2);

function axial(hex: string): [number, number] {
  return [columnOf(hex), rowOf(hex) - slant(columnOf(hex))];
}

/** The next hex that way, whether or not a map has it. */
export function stepFrom(hex: string, direction: number): string {
  const [q, r] = axial(hex);
  const [dq, dr] = AXIAL_STEPS[(((direction - 1) % 6) + 6) % 6] as readonly [number, number];
  return hexId(q + dq, r + dr + slant(q + dq));
}

export function hexDistance(from: string, to: string): number {
  const [q1, r1] = axial(from);
  const [q2, r2] = axial(to);
  return (Math.abs(q1 - q2) + Math.abs(r1 - r2) + Math.abs(q1 + r1 - q2 - r2)) / 2;
}

/** The direction that points most nearly at `to`; in a tie, the first. */
export function hexDirection(from: string, to: string): number {
  const [q1, r1] = axial(from);
  const [q2, r2] = axial(to);
  const [q, r] = [q2 - q1, r2 - r1];
  const alignment = AXIAL_STEPS.map(([dq, dr]) => q * dq + r * dr + (q + r) * (dq + dr));
  return alignment.indexOf(Math.max(...alignment)) + 1;
}

export const hexside = (a: string, b: string): string => (a < b ? `${a}/${b}` : `${b}/${a}`);

export const banksOf = (side: string): [string, string] => side.split('/') as [string, string];

/** The two ends of a hexside, each named by the three hexes that meet there. */
export function cornersOf(side: string): [string, string] {
  const [a, b] = banksOf(side);
  const direction = hexDirection(a, b);
  const corner = (turn: number): string => [a, b, stepFrom(a, direction + turn)].sort().join('/');
  return [corner(-1), corner(1)];
}

/** The three hexsides that meet at a corner. */
export function sidesAt(corner: string): string[] {
  const [a, b, c] = corner.split('/') as [string, string, string];
  return [hexside(a, b), hexside(a, c), hexside(b, c)];
}
