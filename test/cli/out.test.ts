import { appendFileSync, lstatSync, readFileSync, renameSync, symlinkSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { NodeCompiler } from '@myriaddreamin/typst-ts-node-compiler';
import { unzipSync, zipSync } from 'fflate';
import { PDFDocument } from 'pdf-lib';
import { describe, expect, onTestFinished, test, vi } from 'vitest';
import { checkOutput, writeOutput } from '../../compiler/host/write/output-file.ts';
import { sealed } from '../../compiler/host/write/seal.ts';
import { makeBooklet } from '../../compiler/output/booklet/index.ts';
import { writeZip } from '../../compiler/output/site/zip.ts';
import { contentsOf, folderOf, turnto } from '../support/folders.ts';
import { filesOf, graphOf } from '../support/table.ts';

const STORY = '## 1\n\nDone.\n\n::end';
const siteOf = (text) => new Map([['index.html', Buffer.from(text)]]);

test.each([
  'compile --out',
  'graph --out',
  'graph --format dot --out',
  'graph --format json --out',
  'playtest --runs 2 --jobs 1 --out',
  'playtest --runs 2 --jobs 1 --report',
])('%s replaces its own file, until that is edited', (command) => {
  const folder = folderOf(filesOf(STORY));
  const run = () => turnto(folder, ...command.split(' '), 'made/file');
  expect([run().status, run().status]).toEqual([0, 0]);
  appendFileSync(join(folder, 'made/file'), '\n');
  const before = contentsOf(folder);
  expect(run()).toMatchObject({ status: 1, stderr: expect.stringContaining('has been changed since turnto wrote it') });
  expect(contentsOf(folder)).toEqual(before);
  expect(Object.keys(before).filter((path) => path.startsWith('made'))).toEqual(['made/file']);
});

describe('a sealed file', () => {
  const drawing = sealed('digraph {\n}\n', 'diagram', 'dot');

  test('is still good JSON, whatever its text holds', () => {
    const value = { title: '} turnto:graph:000000000000 \n}', list: [{}] };
    for (const indent of [0, 2]) {
      const content = sealed(`${JSON.stringify(value, null, indent)}\n`, 'graph', 'json');
      expect(JSON.parse(`${content}`)).toEqual({ ...value, seal: expect.any(String) });
      expect(checkOutput(join(folderOf({ a: content }), 'a'), 'graph')).toBe('replaceable');
    }
  });

  test('is known after it has been moved, or git has changed its line endings', () => {
    const folder = folderOf({ 'a.dot': `${drawing}`.replaceAll('\n', '\r\n') });
    renameSync(join(folder, 'a.dot'), join(folder, 'b.dot'));
    writeOutput(join(folder, 'b.dot'), 'diagram', drawing);
    expect(contentsOf(folder)).toEqual({ 'b.dot': `${drawing}` });
  });

  test('is not replaced by one of another kind', () => {
    expect(() => checkOutput(join(folderOf({ a: drawing }), 'a'), 'graph')).toThrow('turnto did not write it');
  });

  test("is the author's once a program has saved notes in it, or added to it", async () => {
    const { pdf } = await makeBooklet(graphOf(STORY), '.');
    const noted = await PDFDocument.load(pdf, { updateMetadata: false });
    noted.getPage(0).drawRectangle({ width: 9, height: 9 });
    const added = Buffer.concat([pdf, Buffer.from('\n99 0 obj <</Type/Annot>> endobj\n%%EOF')]);
    const folder = folderOf({ 'plain.pdf': pdf, 'saved.pdf': await noted.save(), 'added.pdf': added });
    expect(checkOutput(join(folder, 'plain.pdf'), 'booklet')).toBe('replaceable');
    for (const name of ['saved.pdf', 'added.pdf'])
      expect(() => checkOutput(join(folder, name), 'booklet')).toThrow('Move it away');

    const zip = join(folder, 'site.zip');
    writeZip(siteOf('one'), zip);
    writeFileSync(zip, zipSync({ ...unzipSync(readFileSync(zip)), 'mine.txt': Buffer.from('mine') }));
    expect(() => writeZip(siteOf('two'), zip)).toThrow('Move it away');
  });
});

test.each([
  ['a list of people', { nodes: [{ id: 'Ann' }], links: [] }],
  ['a family tree', { nodes: [{ id: 'Ann' }], edges: [{ from: 'Ann', to: 'Bo', kind: 'aunt' }] }],
  ['notes', { mine: true }],
])("the author's own JSON is not taken for a diagram: %s", (_, value) => {
  const files = filesOf(STORY, '', { 'mine.json': JSON.stringify(value, null, 2) });
  const folder = folderOf(files);
  expect(turnto(folder, 'graph', '--format', 'json', '--out', 'mine.json').stderr).toContain('turnto did not write it');
  expect(contentsOf(folder)).toEqual(files);
});

test('a link stays, and what it leads to is judged and written', () => {
  const folder = folderOf({ 'empty.zip': '', 'mine.zip': 'mine' });
  for (const name of ['empty.zip', 'missing.zip', 'mine.zip']) symlinkSync(name, join(folder, `to-${name}`));
  for (const name of ['empty.zip', 'missing.zip']) {
    for (const text of ['one', 'two']) writeZip(siteOf(text), join(folder, `to-${name}`));
    expect(lstatSync(join(folder, `to-${name}`)).isSymbolicLink()).toBe(true);
    expect(`${Buffer.from(unzipSync(readFileSync(join(folder, name)))['index.html'])}`).toBe('two');
  }
  expect(() => writeZip(siteOf('one'), join(folder, 'to-mine.zip'))).toThrow('turnto did not write it');
});

test('a name that Windows keeps is refused', () => {
  const folder = folderOf();
  for (const name of ['con.zip', 'new/AUX/site.zip'])
    expect(() => writeZip(siteOf(''), join(folder, name))).toThrow('Windows keeps the name');
  expect(contentsOf(folder)).toEqual({});
});

describe('what version 0.1 wrote, which has no seal', () => {
  const typeset = () =>
    NodeCompiler.create().pdf({ mainFileContent: '#set document(keywords: "Made with turnto")\nDone.' });
  const imposed = async (producer?) => {
    const pdf = await PDFDocument.create({ updateMetadata: false });
    pdf.addPage();
    pdf.setKeywords(['Made with turnto']);
    if (producer) pdf.setProducer(producer);
    return pdf.save();
  };
  const diagram = { nodes: [{ id: '1' }, { id: '2' }], edges: [{ from: '1', to: '2', kind: 'go' }] };

  test.each([
    ['replay', () => readFileSync('test/released/1/toll-bridge.replay.json')],
    ['diagram', () => JSON.stringify(diagram, null, 2)],
    ['diagram', () => 'digraph "A" {\n  graph [label="Solid: go. Dashed: call."];\n  // my note\n}\n'],
    ['zip', () => zipSync({ '.turnto-zip': new Uint8Array() })],
    ['booklet', typeset],
    ['booklet', imposed],
  ])('is replaced, and kept beside the new one: a %s', async (kind, make) => {
    const said = vi.spyOn(console, 'error').mockImplementation(() => {});
    onTestFinished(() => said.mockRestore());
    const folder = folderOf({ 'a.x': await make(), 'a.old.x': 'mine' });
    const old = contentsOf(folder)['a.x'];
    for (const text of ['one', 'two']) writeOutput(join(folder, 'a.x'), kind, sealed(text, kind, 'dot'));
    expect(contentsOf(folder)).toEqual({ 'a.x': expect.stringMatching(/^two/), 'a.old.x': 'mine', 'a-2.old.x': old });
    expect(said.mock.calls).toEqual([[expect.stringContaining('a-2.old.x')]]);
  });

  test('is left alone if another program has plainly saved it', async () => {
    const folder = folderOf({ 'a.pdf': await imposed('Preview') });
    expect(() => checkOutput(join(folder, 'a.pdf'), 'booklet')).toThrow('Move it away');
  });
});
