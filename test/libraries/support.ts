import { readFileSync } from 'node:fs';
import { diagnosticsOf, graphOf, Table } from '../support/table.ts';

/** The library in lamps/, as files of a book that keeps it in this folder. */
export const lampsIn = (folder: string, edit = (text: string) => text) =>
  Object.fromEntries(
    ['library.yaml', 'sections/rules.md'].map((file) => [
      `${folder}/${file}`,
      edit(readFileSync(`test/libraries/lamps/${file}`, 'utf8')),
    ]),
  );

export const LIGHTS = 'lights:\n  candle: a candle\n  lantern: { name: a storm lantern, hours: 2 }\n';

const OWN = lampsIn('lamps');

/** A book that uses lamps/, whose first section has this text and then ends. */
export const bookOf = (text: string, yaml = '', more = {}) =>
  [`## 1\n\n${text}\n\n::end\n`, `use: [./lamps]\n${LIGHTS}${yaml}`, { ...OWN, ...more }] as const;

export const compiled = (...book: Parameters<typeof bookOf>) => graphOf(...bookOf(...book));

export const played = (text: string, yaml = '', dice: number[] = []) => new Table(compiled(text, yaml), dice);

export const told = (diagnostics) =>
  diagnostics.map(({ file, line, message, hint }) => `${file}:${line} ${message} ${hint}`);

export const faultsOf = (...book: Parameters<typeof bookOf>) => told(diagnosticsOf(...bookOf(...book)));
