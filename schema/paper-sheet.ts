import type { Inline } from './prose.ts';

/** The adventure sheet as a blank form, for the booklet and the pages. `Text` is the prose of whatever draws it. */
export type SheetPanel<Text = Inline[]> = { type: 'panel'; title: string } & (
  | { form: 'boxes'; boxes: SheetBox<Text>[]; ticks: SheetBox<Text>[] }
  | { form: 'track'; marks: string[]; across: number; note: Text }
  | { form: 'lines'; columns: { label: string; wide: boolean }[]; rows: string[][] }
  /** Ruled lines for a plain list, with what it starts with written in. */
  | { form: 'items'; items: string[] }
  /** So many boxes, each with a blank for every one of the `fields`. */
  | { form: 'cards'; count: number; fields: string[] }
  | { form: 'notes' }
);

export interface SheetBox<Text = Inline[]> {
  label: string;
  /** What it starts as, and its limits. */
  note: Text;
  /** A second place to write, for a maximum that differs from game to game. */
  most?: { label: string; note: Text };
}
