import type { Type } from '../../../../schema/value.ts';
import type { Span } from '../../diagnostics/source.ts';
import type { HookKind } from './symbol-types.ts';

/** A `word` is a member of a set. */
export type SymbolKind =
  | HookKind
  | 'argument'
  | 'library'
  | 'setting'
  | 'section'
  | 'table'
  | 'row'
  | 'column'
  | 'value'
  | 'local'
  | 'kind'
  | 'field'
  | 'set'
  | 'word';

/** A `value` is a section kept for later, as in `@ambush`. A `name` is no way there: `visited(3)`, or an alias. */
export type SectionUse = 'go' | 'call' | 'see' | 'value' | 'name';

/** A place where the book names something. One place may be noted more than once. */
export interface Reference {
  kind: SymbolKind;
  /** The symbol's own name, however it was typed. Missing if there is no such section. */
  name: string | undefined;
  /** The table of a row or column, the kind of a field, the set of a word, or what takes an argument. */
  owner?: string | undefined;
  span: Span;
  /** Where a local or an argument is declared. */
  declared?: Span;
  /** Of a local or an argument. */
  type?: Type | undefined;
}

export interface SectionReference extends Reference {
  kind: 'section';
  typed: string;
  use: SectionUse;
  /** It names a file, which leads to its first section. */
  byFile?: boolean;
}

/** The same for names that differ only by letter case, accents, or - for _. */
export const foldedName = (name: string): string =>
  name
    .normalize('NFD')
    .replace(/\p{M}/gu, '')
    .toLowerCase()
    .trim()
    .replace(/[-\s]+/g, '_');

export const isToSection = (reference: Reference): reference is SectionReference => reference.kind === 'section';

/** Takes note of names as they are resolved. */
export class References {
  /** Those in a section's text are kept with that section instead. */
  all: Reference[] = [];

  add<Made extends Reference>(reference: Made): void {
    this.all.push(reference);
  }

  /** Gives the references that a piece of work notes, and does not keep them. */
  apart<Result>(work: () => Result): { result: Result; references: Reference[] } {
    const outer = this.all;
    this.all = [];
    try {
      return { result: work(), references: this.all };
    } finally {
      this.all = outer;
    }
  }
}
