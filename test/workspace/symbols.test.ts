import { describe, expect, it } from 'vitest';
import { Workspace } from '../../compiler/core/workspace/workspace.ts';

const FILES = {
  'book.yaml': `title: T
state:
  gold: 0
  mood: { type: moods, start: calm }
  pack: { type: list of beast }
sets:
  moods: [calm, cross]
kinds:
  beast:
    teeth: 2
moments: { dawn: the dawn }
`,
  'tables/birds.yaml': 'columns:\n  price: number\nrows:\n  - { key: crow, price: 1 }\n',
  'sections/a.md': `## Gate

\`\`\`rule
let fee = birds.crow.price
gold -= fee
mood = cross
pack += new beast(teeth: 3)
gold += sum(pack, it.teeth)
announce dawn
\`\`\`

On to :go[yard].

## Yard

:do[let fee = 2; gold += fee]

::end
`,
};

/** The line and column of some text, counted as an editor would. */
function placeOf(files, file: string, text: string, within = text) {
  const lines = files[file].replace(/^\uFEFF/, '').split(/\r\n?|\n/);
  const line = lines.findIndex((one) => one.includes(within));
  return { file, line: line + 1, column: lines[line].indexOf(within) + within.indexOf(text) + 1 };
}

const STORY = 'sections/a.md';

describe('the symbol at a position', () => {
  const workspace = new Workspace(FILES);

  it.each([
    ['section', 'yard', ':go[yard]', STORY, '## Yard'],
    ['value', 'gold', 'gold -=', 'book.yaml', 'gold'],
    ['local', 'fee', '-= fee', STORY, 'fee'],
    ['table', 'birds', 'birds.crow', 'tables/birds.yaml', 'columns'],
    ['row', 'crow', 'birds.crow', 'tables/birds.yaml', 'crow'],
    ['column', 'price', 'crow.price', 'tables/birds.yaml', 'price'],
    ['word', 'cross', '= cross', 'book.yaml', 'cross'],
    ['kind', 'beast', 'new beast', 'book.yaml', 'beast:'],
    ['field', 'teeth', 'it.teeth', 'book.yaml', 'teeth'],
    ['field', 'teeth', '(teeth', 'book.yaml', 'teeth'],
    ['moment', 'dawn', 'announce dawn', 'book.yaml', 'dawn'],
  ])('is the %s %s in "%s"', (kind, name, within, file, definition) => {
    const at = placeOf(FILES, STORY, name, within);
    expect(workspace.symbolAt({ ...at, column: at.column + 2 })).toMatchObject({
      kind,
      name,
      at: { ...at, endColumn: at.column + name.length },
      definition: placeOf(FILES, file, definition),
    });
  });

  it('is found in YAML too, and is nothing in prose', () => {
    expect(workspace.symbolAt(placeOf(FILES, 'book.yaml', 'moods'))).toMatchObject({ kind: 'set', name: 'moods' });
    expect(workspace.symbolAt(placeOf(FILES, STORY, 'On to'))).toBeUndefined();
  });

  it('lists its references from its definition, and keeps two locals of one name apart', () => {
    const linesFrom = (file, text) => workspace.symbolAt(placeOf(FILES, file, text)).references.map(({ line }) => line);
    expect(linesFrom('book.yaml', 'gold')).toEqual([5, 8, 16]);
    expect(linesFrom(STORY, 'fee')).toEqual([5]);
  });

  it('follows text that an edit has moved', () => {
    const kept = new Workspace(FILES);
    kept.diagnostics();
    kept.setText(STORY, FILES[STORY].replace('On to', 'Wait.\n\nOn to'));
    expect(kept.symbolAt({ file: STORY, line: 18, column: 18 })).toMatchObject({ name: 'gold', at: { line: 18 } });
  });
});

describe('a diagnostic', () => {
  const faultsOf = (story: string, book = 'title: T') =>
    new Workspace({ 'book.yaml': book, [STORY]: story }).diagnostics();

  it.each([
    ['a byte order mark', '\uFEFF## 1 {#one}\n\nOn. :go[nowhere]\n'],
    ['Windows line ends', '## 1\r\n\r\nOn.\r\nAnd on. :go[nowhere]\r\n'],
    ['accents saved apart from their letters', '## 1\n\nE\u0301te\u0301 de\u0301ja\u0300. :go[nowhere]\n'],
    ['Korean saved as its letters', `## 1\r\n\r\n${'한글'.normalize('NFD')} :go[nowhere]\r\n`],
    ["Word's line separator", '## 1\n\nOne.\u2028Two 😀. :go[nowhere]\n'],
  ])('stands where it does in a file with %s', (_, story) => {
    const at = placeOf({ [STORY]: story }, STORY, 'nowhere');
    expect(faultsOf(story)).toMatchObject([
      { code: 'unknown-section', ...at, endLine: at.line, endColumn: at.column + 7 },
    ]);
  });

  it('gives the other place that bears on it', () => {
    const [fault] = faultsOf('## 1\n::end\n\n## 1\n::end');
    expect(fault).toMatchObject({ line: 4, related: [{ file: STORY, line: 1, column: 1, endColumn: 5 }] });
  });

  it.each([
    [':go[e13]', ':go[e013]'],
    [':Go[e013]', ':go[e013]'],
    [':set[Gold += 1] :go[e013]', ':set[gold += 1] :go[e013]'],
    ['Now turn to 2.\n\n:go[e013]', 'Now turn to :go[2].\n\n:go[e013]'],
    [':go[e031]', undefined],
  ])('has an edit only where the fix is certain: %s', (text, mended) => {
    const story = `## 1\n\n${text}\n\n## e013\n\n:set[gold += 1] :go[2]\n\n## 2\n\nDone.\n\n::end`;
    const edit = faultsOf(story, 'title: T\nstate: { gold: 0 }').find((fault) => fault.edit)?.edit;
    expect(edit && text.slice(0, edit.column - 1) + edit.text + text.slice(edit.endColumn - 1)).toBe(mended);
  });
});
