import fc from 'fast-check';
import { expect } from 'vitest';
import { BOOK } from './book.ts';
import { type Editor, editorOn, STORY } from './editor.ts';

export const QUESTIONS = [
  'completion',
  'hover',
  'definition',
  'references',
  'documentSymbol',
  'semanticTokens/full',
  'codeAction',
];

const SCRAPS = [
  ...'[]{}():"\'.=#|`\\\n\r\0🐉',
  '\ud83d',
  '::roll[',
  ':::if[',
  '```rule\n',
  '\n## ',
  ':take[',
  '- ',
  ':constructor',
];

export const askAll = (editor: Editor, { textDocument, position }) =>
  Promise.all(
    QUESTIONS.map((method) =>
      editor.ask(method, { textDocument, position, range: { start: position, end: position }, context: {} }),
    ),
  );

/** No request may fail, and when the text is put back, the book must be as sound as it was. */
export async function typeAtRandom(numRuns: number) {
  const editor = await editorOn(BOOK);
  const typing = fc.array(fc.constantFrom(...SCRAPS), { maxLength: 3 });
  const edits = fc.tuple(
    fc.constantFrom(...Object.keys(BOOK), STORY, STORY, STORY),
    fc.nat(99_999),
    fc.nat(12),
    typing,
  );
  for (const [file, where, cut, typed] of fc.sample(edits, { seed: 1, numRuns, unbiased: true })) {
    const at = where % BOOK[file].length;
    const text = `${BOOK[file].slice(0, at)}${typed.join('')}‸${BOOK[file].slice(at + cut)}`;
    const place = editor.write(file, text);
    await expect(askAll(editor, place), text).resolves.toHaveLength(QUESTIONS.length);
    await askAll(editor, { ...place, position: { line: 9999, character: 9999 } });
    editor.write(file, BOOK[file]);
  }
  editor.tell('didChange', {});
  await editor.settled();
  expect([...editor.diagnostics.values()].flat()).toEqual([]);
  expect(editor.logged.filter((message) => !message.includes('didChange'))).toEqual([]);
}
