import { describe, expect, it } from 'vitest';
import { BOOK, CLASSIC } from './book.ts';
import { editorOn, STORY, sharedEditor } from './editor.ts';

const shared = sharedEditor(BOOK);

const inSection = (text: string) => `${BOOK[STORY]}\r\n## 9\r\n\r\n${text.replaceAll('\n', '\r\n')}\r\n\r\n::end\r\n`;
const inRule = (text: string) => inSection(`\`\`\`rule\n${text}\n\`\`\``);
const inBook = (from: string, to: string) => BOOK['book.yaml'].replace(from, to);

async function completer(files = undefined) {
  const editor = files ? await editorOn(files) : shared();
  const items = async (text: string, file = STORY, triggerCharacter = undefined) => {
    const context = { triggerKind: triggerCharacter ? 2 : 1, triggerCharacter };
    return (await editor.ask('completion', { ...editor.write(file, text), context }))?.items ?? [];
  };
  const labels = async (...asked) => (await items(...asked)).map(({ label }) => label);
  const accept = async (text: string, wanted: string) => {
    const { textEdit } = (await items(text)).find(({ label }) => label === wanted);
    editor.apply({ changes: { [editor.uriOf(STORY)]: [textEdit] } });
    return editor.textOf();
  };
  return { editor, items, labels, accept };
}

describe('completion', () => {
  it('offers the directives that have the form being typed, with those of libraries', async () => {
    const { labels, accept } = await completer();
    const inline = await labels(inSection('🐉 Then :‸'));
    expect(inline).toEqual(expect.arrayContaining(['go', 'set', 'take']));
    for (const name of ['end', 'shop', 'else']) expect(inline).not.toContain(name);
    expect(await labels(inSection('::‸'))).toEqual(expect.arrayContaining(['end', 'roll', 'shop']));
    expect(await labels(inSection(':::‸'))).not.toContain('shop');
    expect(await accept(inSection('🐉 Then :g‸'), 'go')).toBe(inSection('🐉 Then :go[$1]'));
  });

  it('offers the attributes that are not yet given', async () => {
    const { labels } = await completer();
    const ofLink = await labels(inSection('🐉 :go[2]{if="lit" ‸}'));
    expect(ofLink).toEqual(expect.arrayContaining(['do', 'hidden', 'why']));
    expect(ofLink).not.toContain('if');
    expect(await labels(inSection('::go[2]{‸'))).toEqual(['leave', 'say']);
  });

  it("knows what a library's directive takes", async () => {
    const { labels } = await completer(CLASSIC);
    expect(await labels('## 1\n\n::test[‸]')).toEqual(['luck', 'skill', 'stamina']);
    const ofFight = await labels('## 1\n\n::fight[Rat]{skill=2 ‸}');
    expect(ofFight).toEqual(expect.arrayContaining(['stamina', 'together', 'escape-after']));
    for (const name of ['name', 'skill', 'may-escape']) expect(ofFight).not.toContain(name);
  });

  it('offers sections with their titles, and the arguments of a procedure', async () => {
    const { items, labels, accept } = await completer();
    const sections = await items(inSection('🐉 :go[‸]'));
    expect(sections.find(({ label }) => label === '2')).toMatchObject({
      detail: 'The ledge',
      filterText: '2 The ledge',
    });
    expect(await accept(inSection('🐉 :go[The F‸] now'), 'The Ford')).toBe(inSection('🐉 :go[The Ford] now'));
    expect(await accept(inSection('🐉 :go[Th‸ and on.'), 'The Ford')).toBe(inSection('🐉 :go[The Ford] and on.'));
    expect(await accept(inSection('🐉 [Wade](#‸)'), 'the-ford')).toBe(inSection('🐉 [Wade](#the-ford)'));
    expect(await accept(inSection('::call[‸]'), 'toll')).toBe(inSection('::call[toll(amount: $1)]'));
    expect(await accept(inRule('go the-f‸'), 'the-ford')).toBe(inRule('go the-ford'));
    expect((await labels(inSection('::call[toll(‸)]'))).slice(0, 2)).toEqual(['amount:', 'note:']);
    expect((await labels(inRule('call toll(amount: 1, ‸'))).filter((label) => label.endsWith(':'))).toEqual(['note:']);
  });

  it('offers only the names that have the type that is wanted', async () => {
    const { labels } = await completer();
    for (const [text, wanted] of [
      [inSection('🐉 :take[‸]'), ['rope', 'lamp']],
      [inSection('🐉 :mark[h‸'), ['heron']],
      [inSection('🐉 :go[2]{if="has(‸'), ['rope', 'lamp']],
      [inSection(':::if[sky == ‸]'), ['clear', 'foggy', 'sky']],
      [inSection('🐉 :show[pet.‸]'), ['legs', 'tame']],
      [inSection('::roll{table=‸}'), ['finds']],
      [inRule('let found = finds.‸'), ['coin', 'gem']],
      [inRule('let found = finds.gem\nif found.‸'), ['worth']],
      [inRule('announce du‸'), ['dusk']],
      [inRule('pet = new ‸'), ['beast']],
    ])
      expect(await labels(text), text.slice(-60)).toEqual(wanted);
    const numbers = await labels(inRule('let luckier = 2\nwit += ‸\nlet later = 1'));
    expect(numbers).toEqual(expect.arrayContaining(['luckier', 'gold', 'pet', 'min']));
    for (const name of ['lit', 'sky', 'later']) expect(numbers).not.toContain(name);
    const changed = await labels(inSection('🐉 :set[wit += 1; ‸]'));
    expect(changed).toEqual(expect.arrayContaining(['lit', 'gold']));
    expect(changed).not.toContain('rich');
    expect(await labels(inRule('wh‸'))).toEqual(expect.arrayContaining(['while', 'when', 'wit']));
    expect(await labels(inSection('🐉 :if[l‸'))).toContain('lit');
  });

  it('works in the YAML of a book, a table and a scenario', async () => {
    const { labels } = await completer();
    expect(await labels(inBook('start: clear', 'start: c‸'), 'book.yaml')).toEqual(['clear', 'foggy', 'sky']);
    expect(await labels(inBook('type: beast', 'type: ‸'), 'book.yaml')).toEqual(
      expect.arrayContaining(['number', 'beast']),
    );
    expect(await labels(inBook('[pack]', '[pack, ‸]'), 'book.yaml')).toContain('classic');
    expect(await labels(inBook('The 🐉', 'The ‸'), 'book.yaml')).toEqual([]);
    const table = 'tables/finds.yaml';
    expect(await labels(BOOK[table].replace('go: 2', 'go: ‸'), table)).toContain('the-ford');
    expect(await labels(BOOK[table].replace('go: 2', 'do: w‸'), table)).toContain('wit');
    const scenario = 'scenarios/all.yaml';
    expect(await labels(BOOK[scenario].replace('[wit ==', '[w‸ =='), scenario)).toContain('wit');
  });

  it('keeps out of prose, and leaves no trace in the diagnostics', async () => {
    const { editor, labels } = await completer({ ...BOOK, 'book.yaml': `${BOOK['book.yaml']}lang: fr` });
    for (const [text, trigger] of [
      ['He said:‸', ':'],
      ['Il dit :‸', ':'],
      [':::if[lit]\nSo.\n:::‸', ':'],
      ['The end.‸', '.'],
      ['::end‸'],
      ['`:go[‸]`'],
      ['<!-- :go[‸] -->'],
      [':go[2]{why="It is ‸"}'],
      [':go[Open the ‸]{to=2}'],
    ])
      expect(await labels(inSection(text), STORY, trigger), text).toEqual([]);
    expect(await labels(BOOK[STORY].replace('wit += 1', 'wi‸t += 1'))).toContain('wit');
    await editor.settled();
    expect(editor.faults()).toEqual([]);
  });
});
