import { describe, expect, it } from 'vitest';
import { LEGEND } from '../../compiler/editor/tokens.ts';
import { BOOK, CLASSIC } from './book.ts';
import { editorOn, STORY, sharedEditor } from './editor.ts';

const shared = sharedEditor(BOOK);

const [MAIN, TABLE, SCENARIO] = ['book.yaml', 'tables/finds.yaml', 'scenarios/all.yaml'];

describe('navigation', () => {
  it('goes to the definition of every kind of name', async () => {
    const editor = shared();
    for (const [words, wanted, file] of [
      [':go[The F‸ord]', `${STORY}: ## The Ford`],
      ['go: ‸2', `${STORY}: ## 2 The ledge`, TABLE],
      [':set[w‸it', `${MAIN}: wit`],
      ['setup: w‸it', `${MAIN}: wit`, SCENARIO],
      ['pet.l‸egs', `${MAIN}: legs`],
      ['== f‸oggy', `${MAIN}: foggy`],
      [':take[r‸ope', `${MAIN}: rope`],
      [':mark[h‸eron', `${MAIN}: heron`],
      ['announce d‸usk', `${MAIN}: dusk`],
      ['table=f‸inds', `${TABLE}: d`],
      ['finds.g‸em', `${TABLE}: gem`],
      ['prize.w‸orth', `${TABLE}: worth`],
      ['(am‸ount: 2', `${STORY}: amount`],
      ['{pr‸ize', `${STORY}: prize`],
      ['[p‸ack]', 'libraries/pack/library.yaml: pack', MAIN],
      [':t‸ake', 'taking'],
    ])
      expect(editor.shown(await editor.ask('definition', editor.at(words, file))).toLowerCase(), words).toContain(
        wanted.toLowerCase(),
      );
  });

  it("goes from a directive's attribute to the field that it fills", async () => {
    const editor = await editorOn(CLASSIC);
    expect(editor.shown(await editor.ask('definition', editor.at('{sk‸ill=6')))).toMatch(
      /classic\/library.yaml: skill$/,
    );
  });

  it('lists references, in scenarios too', async () => {
    const editor = shared();
    const references = async (words: string, file = STORY, includeDeclaration = false) =>
      (await editor.ask('references', { ...editor.at(words, file), context: { includeDeclaration } }))
        .map(editor.shown)
        .sort();
    expect(await references('## ‸2 The')).toEqual([`${STORY}: 2`, `${STORY}: 2`, `${TABLE}: 2`]);
    expect(await references('w‸it:', MAIN, true)).toEqual(
      [MAIN, SCENARIO, SCENARIO, STORY].map((file) => `${file}: wit`),
    );
    expect(await references('[am‸ount')).toEqual([`${STORY}: amount`, `${STORY}: amount`]);
  });

  it('outlines a file, and finds a symbol anywhere by its words', async () => {
    const editor = shared();
    const tree = (symbols) =>
      symbols.map(({ name, children }) => (children.length > 0 ? [name, tree(children)] : name));
    const outline = async (file: string) => tree(await editor.ask('documentSymbol', editor.write(file)));
    expect(await outline(STORY)).toEqual([
      ['The way in', ['1 The gate', ['2 The ledge', ['2a The nest']], 'The Ford', 'Toll']],
    ]);
    expect(await outline(MAIN)).toEqual(
      expect.arrayContaining(['wit', ['items', ['rope', 'lamp']], ['beast', ['legs', 'tame']]]),
    );
    const found = await editor.connection.sendRequest('workspace/symbol', { query: 'LEDGE the' });
    expect(found.map(({ location }) => editor.shown(location))).toEqual([`${STORY}: ## 2 The ledge`]);
  });

  it('colours names by what they are', async () => {
    const editor = shared();
    const { data } = await editor.ask('semanticTokens/full', editor.write(STORY));
    const lines = editor.textOf().split('\r\n');
    const tokens = [];
    for (let [at, line, column] = [0, 0, 0]; at < data.length; at += 5) {
      [line, column] = [line + data[at], data[at + 1] + (data[at] ? 0 : column)];
      tokens.push(`${LEGEND.tokenTypes[data[at + 3]]} ${lines[line].slice(column, column + data[at + 2])}`);
    }
    expect(tokens.slice(0, 8)).toEqual([
      'keyword :set',
      'variable wit',
      'number 1',
      'variable lit',
      'keyword true',
      'keyword :take',
      'enumMember rope',
      'keyword ::call',
    ]);
    expect(tokens).toEqual(
      expect.arrayContaining([
        'function The Ford',
        'parameter amount',
        'string "🐉"',
        'class beast',
        'property worth',
        'event dusk',
      ]),
    );
  });

  it('says which section a place is in', async () => {
    const editor = shared();
    const answer = await editor.connection.sendRequest('turnto/sectionAt', editor.at('Brown ‸water'));
    expect(answer).toEqual({ book: editor.folder, section: 'the-ford' });
  });
});

describe('rename', () => {
  it.each([
    [':set[w‸it', /\bwit\b/g, 'guile'],
    ['pet.l‸egs', /legs/g, 'paws'],
    ['finds.g‸em', /(?<=key: |finds\.)gem/g, 'jewel'],
    ['prize.w‸orth', /worth/g, 'price'],
    [':take[r‸ope', /(?<!🪢 )rope/g, 'cord'],
    [':mark[h‸eron', /heron/g, 'héron'],
    ['== f‸oggy', /foggy/g, 'misty'],
    ['new b‸east', /beast/g, 'animal'],
    ['(am‸ount: 2', /amount/g, 'fee'],
    ['{pr‸ize', /prize/g, 'loot'],
    ['announce d‸usk', /dusk/g, 'evening'],
    ['table=f‸inds', /finds/g, 'hoard'],
  ])('changes %s everywhere, and nothing else', async (words, old, newName) => {
    const editor = shared();
    const edit = await editor.ask('rename', { ...editor.at(words), newName });
    editor.apply(edit);
    for (const [file, text] of Object.entries(BOOK)) expect(editor.textOf(file)).toBe(text.replace(old, newName));
    const moved = edit.documentChanges?.filter(({ kind }) => kind).map(({ newUri }) => editor.fileOf(newUri));
    expect(moved).toEqual(newName === 'hoard' ? ['tables/hoard.yaml'] : undefined);
  });

  it('renames a section in unsaved text, and leaves an alias for saved games', async () => {
    const editor = await editorOn({ ...BOOK, [MAIN]: `\uFEFF${BOOK[MAIN]}` });
    const story = BOOK[STORY].replace('Or go round', '🐉 Or, unsaved');
    editor.write(STORY, story);
    expect((await editor.ask('prepareRename', editor.at('## 2 The l‸edge'))).placeholder).toBe('2');
    editor.apply(await editor.ask('rename', { ...editor.at(':go[‸2]'), newName: '40' }));
    expect(editor.textOf()).toBe(story.replace(/(?<=## |:go\[|:see\[)2/g, '40'));
    expect(editor.textOf(TABLE)).toContain('go: 40 }');
    expect(editor.textOf(MAIN)).toBe(`${BOOK[MAIN]}aliases:\r\n  2: 40\r\n  2a: 40a\r\n`);
  });

  it('refuses, with the reason, whatever would change the meaning of the book', async () => {
    const editor = shared();
    const renamed = (words: string, newName: string) => editor.ask('rename', { ...editor.at(words), newName });
    await expect(renamed(':set[w‸it', 'lit')).rejects.toThrow('cannot stand everywhere');
    await expect(renamed('{pr‸ize', 'wit')).rejects.toThrow('cannot stand everywhere');
    await expect(renamed(':set[w‸it', 'quick wit')).rejects.toThrow('cannot be a name');
    await expect(renamed(':set[g‸old', 'coins')).rejects.toThrow('belongs to a library');
    await expect(renamed(':go[‸2]', '1')).rejects.toThrow('already a section');
    await expect(renamed('cold ‸iron', 'x')).rejects.toThrow('no name here');
    editor.write(STORY, BOOK[STORY].replace(':take[rope]', ':set[wit +='));
    await expect(renamed(':set[w‸it', 'guile')).rejects.toThrow(`Mend the error at ${STORY}:5 first.`);
  });
});
