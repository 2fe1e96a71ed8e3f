import { describe, expect, it } from 'vitest';
import { readBookFiles } from '../../compiler/host/book-files.ts';
import { compileFiles } from '../../compiler/index.ts';
import { booksWithRules as books } from '../examples/books.ts';
import { FAULTS, mutate } from './mutants.ts';

describe('a fault planted in one of our books', () => {
  it.each(Object.keys(FAULTS).map((code, index) => [code, index]))('is caught at its line: %s', (code, index) => {
    // The books take turns, and one that has no place for the fault passes it on.
    let result = { planted: 0, failures: [] };
    for (let turn = 0; turn < books.length && result.planted === 0; turn++)
      result = mutate(books[(index + turn) % books.length].folder, code, 1);
    expect(result).toEqual({ planted: 1, failures: [] });
  });

  it('is caught when it is one of the misprints of the 1981 rules', () => {
    const files = readBookFiles('.');
    const misprint = (pattern, wrong) => {
      const file = Object.keys(files).find((name) => pattern.test(`${name}\n${files[name]}`));
      const text = `${file}\n${files[file]}`;
      const { index, 1: lead } = pattern.exec(text);
      files[file] = text.replace(pattern, `$1${wrong}`).slice(file.length + 1);
      return { file, line: text.slice(0, index + lead.length).split('\n').length - 1 };
    };
    const link = misprint(/(### r212c [\s\S]*?:see\[)r228/, 'r229');
    const label = misprint(/(\n)(?=### r220d )/, '### r220c Wounds\n\n');
    const overflow = misprint(/^(tables\/news[\s\S]*?roll: "?)12(?: or more|\+)/, '12');
    expect(compileFiles(files).diagnostics.filter(({ severity }) => severity === 'error')).toMatchObject([
      { code: 'unknown-section', ...link, hint: expect.stringMatching(/Did you mean r2\d\d/) },
      { code: 'duplicate-section', ...label },
      { code: 'table-gap', file: overflow.file, message: expect.stringContaining('13 or more') },
    ]);
  });
});
