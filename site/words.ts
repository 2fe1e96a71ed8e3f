export { signed } from '../engine/roll-words.ts';
export { type Say, speaker, type Word, type Words } from '../engine/speaker.ts';

/** Never rounds a mere likelihood to a certainty. */
export function percent(chance: number): string {
  const rounded = Math.round(chance * 100);
  if (rounded === 0 && chance > 1e-9) return '<1%';
  return rounded === 100 && chance < 1 - 1e-9 ? '>99%' : `${rounded}%`;
}
