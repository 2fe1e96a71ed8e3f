import { describe, expect, it } from 'vitest';
import { renameSection } from '../../compiler/edit/rename/index.ts';
import { planRename } from '../../compiler/edit/rename/plan.ts';
import { compileFiles } from '../../compiler/index.ts';
import { contentsOf, folderOf, turnto } from '../support/folders.ts';
import { filesOf } from '../support/table.ts';

/** ID marks each place that must change. Every other 12 must stay. */
const BOOK = {
  'book.yaml': `title: Twelve # 12
start: 1
state:
  gold: { start: 12, min: 0, at-min: ID }
  mark: { type: section, start: "@ID" }
`,
  'sections/a.md': `## 1 Room 12

Pay 12 gold at :go[ID]{do="gold -= 12"}, :go[knock]{to=ID if="not visited(ID)"}, [wait](#ID) or see :see[§ID]. <!-- :go[12] -->

\`:go[12]\` or :go[120]

## ID The cellar

::roll{table=t}
::end

## 120

\`\`\`rule
let n = ask "How many?" number from 0 to 12
mark = @ID
if n == 12: go ID
go (mark)
\`\`\`
`,
  'tables/t.yaml': `dice: d12
columns: { next: section }
rows:
  - { roll: 1-11, next: ID, text: "See :see[ID]." }
  - { roll: 12, go: "ID" }
`,
  'scenarios/s.yaml': `- { name: Section 12, answers: [ID], dice: [1], reaches: [ID] }
- { name: A number, start: 120, answers: [12], skip: [ID] }
- { name: Start, start: ID, dice: [2], expect: [gold == 12] }
`,
};

const withId = (id, change = (text) => text) =>
  Object.fromEntries(Object.entries(BOOK).map(([file, text]) => [file, change(text.replaceAll('ID', id))]));

describe('rename', () => {
  it.each([
    ['as typed', (text) => text],
    [
      'with Windows line endings, a byte order mark and loose accents',
      (text) => `\uFEFF${text.replace('Pay', 'Cafe\u0301: pay').replaceAll('\n', '\r\n')}`,
    ],
  ])('changes the id everywhere, leaves an alias, and touches nothing else: %s', (_, change) => {
    const expected = {
      ...withId('e40', change),
      'book.yaml': change(`${withId('e40')['book.yaml']}aliases:\n  12: e40\n`),
    };
    expect(planRename(withId('12', change), '12', 'e40').files).toEqual(expected);
  });

  it.each([
    ['## 12. The ford', '12', '7', '## 7. The ford'],
    ['## §12 The ford', '12', 'crossing', '## The ford {#crossing}'],
    ['## 12 The ford', '12', 'the-ford', '## The ford'],
    ['## 12', '12', 'ford', '## ford'],
    ['## The Ford', 'The Ford', 'crossing', '## The Ford {#crossing}'],
    ['## The Ford', 'the-ford', '12', '## 12 The Ford'],
    ['## The Ford {#wet}', 'wet', 'dry', '## The Ford {#dry}'],
  ])('%s, from %s to %s', (heading, old, fresh, expected) => {
    const { files } = planRename(filesOf(`## 1\n:go[${old}]\n${heading}\n::end`), old, fresh);
    expect(files['sections/story.md']).toBe(`## 1\n:go[${fresh}]\n${expected}\n::end`);
  });

  it('takes lettered sub-sections along where it can, and otherwise keeps their ids', () => {
    const files = filesOf('## r1\n::go[r1a]\n### r1a Part\n::end');
    expect(planRename(files, 'r1', 'r2').files['sections/story.md']).toBe('## r2\n::go[r2a]\n### r2a Part\n::end');
    expect(planRename(files, 'r1', 'gate').files['sections/story.md']).toBe(
      '## gate\n::go[r1a]\n### r1a Part {#r1a}\n::end',
    );
    expect(planRename(files, 'r1a', 'part').files['sections/story.md']).toBe(
      '## r1\n::go[part]\n### Part {#part}\n::end',
    );
  });

  it.each([
    '',
    'aliases:\n',
    'aliases: ~ # none\nauthor: Me\n',
    'aliases:',
    'aliases: {}\n',
    'aliases: { old: a }\n',
    'aliases:\n    old: a\nauthor: Me\n',
  ])('keeps every former id pointing at the section, given %j', (yaml) => {
    const renamed = ['a', 'b', 'c', 'a'].reduce(
      (files, id, step, ids) => (step ? planRename(files, ids[step - 1], id).files : files),
      filesOf('## Here {#a}\n::end', yaml),
    );
    const aliases = compileFiles(renamed).graph.aliases.map(({ from, to }) => `${from} ${to}`);
    expect(aliases.sort()).toEqual(['b a', 'c a', ...(yaml.includes('old') ? ['old a'] : [])]);
  });

  it("keeps a section's number", () => {
    const numbers = 'format: 1\nnumbers:\n  gate: 1 # first\n  yard: 2\n';
    const { files } = planRename(
      filesOf('## Gate\n:go[yard]\n## Yard\n::end', '', { 'numbers.yaml': numbers }),
      'gate',
      'door',
    );
    expect(files['numbers.yaml']).toBe(numbers.replace('gate', 'door'));
  });

  it("keeps a file's encoding", () => {
    const story = (id) => ({
      'sections/a.md': Buffer.from(`\uFEFF## 1\nCafé :go[${id}]\n`, 'utf16le').swap16(),
      'sections/b.md': Buffer.from(`\uFEFF## ${id}\n::end\n`, 'utf16le'),
    });
    const folder = folderOf({ 'book.yaml': 'title: T', ...story('2') });
    renameSection(folder, '2', '30');
    expect(contentsOf(folder)).toEqual(
      contentsOf(folderOf({ 'book.yaml': 'title: T\naliases:\n  2: 30\n', ...story('30') })),
    );
  });

  it('changes nothing when it refuses', () => {
    const folder = folderOf(withId('12'));
    const before = contentsOf(folder);
    expect(() => renameSection(folder, '13', '14')).toThrow('There is no section "13"');
    expect(() => renameSection(folder, '12', 'a b]')).toThrow('cannot be an id');
    expect(renameSection(folder, '12', '14', true)).toContain('This would change');
    expect(turnto(folder, 'rename', '12', '120')).toMatchObject({
      status: 1,
      stderr: expect.stringContaining('already a section "120"'),
    });
    expect(contentsOf(folder)).toEqual(before);
  });
});
