import { readFileSync } from 'node:fs';
import { describe, expect, it } from 'vitest';
import { parse } from 'yaml';
import { compileFiles } from '../../compiler/index.ts';
import { filesOf } from '../support/table.ts';

const MARK = / !([a-z-]+)$/;

const cases = Object.entries(parse(readFileSync(`${import.meta.dirname}/cases.yaml`, 'utf8')));

describe('flow', () => {
  it.each(cases)('%s', (_, written) => {
    const { story, book = '', ...more } = typeof written === 'string' ? { story: written } : written;
    const marked = { ...filesOf(story, book, more), ...(book.startsWith('{') ? { 'book.yaml': book } : {}) };
    const lines = Object.entries(marked).map(([file, text]) => [file, text.split('\n')]);
    const expected = lines.flatMap(([file, all]) =>
      all.flatMap((line, index) => (MARK.test(line) ? [`${file}:${index + 1} ${MARK.exec(line)[1]}`] : [])),
    );
    const files = Object.fromEntries(
      lines.map(([file, all]) => [file, all.map((line) => line.replace(MARK, '')).join('\n')]),
    );
    const { diagnostics } = compileFiles(files);
    const found = diagnostics.map(({ file, line, code }) => `${file}:${line} ${code}`);
    expect(found.sort(), diagnostics.map(({ message }) => message).join('\n')).toEqual(expected.sort());
  });
});
