import type { LoweredBook } from '../lower/lowered.ts';

export function checkFlow(_book: LoweredBook): void {}
