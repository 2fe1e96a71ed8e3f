import { readdirSync, readFileSync, symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { PDFDocument } from 'pdf-lib';
import { describe, expect, onTestFinished, test, vi } from 'vitest';
import { checkOutput } from '../../compiler/host/write/output-file.ts';
import { ownFaces } from '../../compiler/output/booklet/fonts.ts';
import { makeBooklet } from '../../compiler/output/booklet/index.ts';
import { renamed } from '../../compiler/output/booklet/rename-font.ts';
import { folderOf, turnto, writeInto } from '../support/folders.ts';
import { filesOf, graphOf } from '../support/table.ts';
import { readPdf } from './read-pdf.ts';

const PNG = Buffer.from(
  'iVBORw0KGgoAAAANSUhEUgAAAAEAAAABCAYAAAAfFcSJAAAADUlEQVR42mNk+M9QDwADhgGAWjR9awAAAABJRU5ErkJggg==',
  'base64',
);
const svg = (body) => `<svg xmlns="http://www.w3.org/2000/svg" width="100" height="50">${body}</svg>`;

/** The book is in `book`, and `outside.png` lies beside that. */
function shelf(files = {}) {
  const inBook = Object.entries({ 'art/dot.png': PNG, ...files }).map(([path, content]) => [`book/${path}`, content]);
  const folder = folderOf({ 'outside.png': PNG, ...Object.fromEntries(inBook) });
  return { outside: join(folder, 'outside.png'), book: join(folder, 'book') };
}

/** One of turnto's own fonts under another name, with only these characters, and the wrong glyphs for them. */
function runeFont(family = 'Runefont', [first, last] = [0x16a0, 0x16a0]) {
  const font = renamed(ownFaces()[0], [{ copyright: '', family, full: family, postscript: 'Decoy' }]);
  // A character map with one Unicode subtable, of format 12, that begins at the tenth glyph.
  const map = [1, 0x0003000a, 12, 0x000c0000, 28, 0, 1, first, last, 10];
  const start = font.readUInt32BE(font.indexOf('cmap') + 8);
  for (const [at, word] of map.entries()) font.writeUInt32BE(word, start + 4 * at);
  return font;
}

// Compiled from memory, so that it is the booklet that must refuse, and not `check`.
const print = (folder, text, yaml = '') => makeBooklet(graphOf(`## 1\n\n${text}\n\n::end`, yaml), folder);

describe('pictures', () => {
  test('are printed with their descriptions, and one on the web is only named', async () => {
    const { book } = shelf({ 'art/a plan.svg': svg('<rect width="9" height="9"/>') });
    const text = '![A dot](art/dot.png)\n\n![A plan](art/a%20plan.svg)\n\n![Far off](https://example.invalid/far.png)';
    const pdf = await readPdf((await print(book, text, 'cover: { image: art/dot.png, alt: The cover }')).pdf);
    const tags = async (page) => JSON.stringify(await (await pdf.document.getPage(page)).getStructTree());
    expect(await tags(1)).toContain('"alt":"The cover"');
    expect(await tags(3)).toMatch(/"alt":"A dot".*"alt":"A plan"/);
    expect(pdf.text).toContain('Faroff(example.invalid/far.png)');
  });

  test('cannot come from outside the book', async () => {
    const { book, outside } = shelf();
    symlinkSync(outside, join(book, 'link.png'));
    await expect(print(book, '![x](../../outside.png)')).rejects.toThrow(
      `sections/story.md:1: The image "../outside.png" is outside the book's folder.`,
    );
    await expect(print(book, '![x](%2E%2E/%2E%2E/outside.png)')).rejects.toThrow("is outside the book's folder");
    await expect(print(book, `![x](<${outside}>)`)).rejects.toThrow("is not in the book's folder");
    await expect(print(book, '![x](link.png)')).rejects.toThrow('is a link that leads outside');
    await expect(print(book, '', 'cover: { image: ../outside.png, alt: x }')).rejects.toThrow('is outside');
    await expect(print(book, '', 'print: { fonts: [../outside.png] }')).rejects.toThrow('is outside');
  });

  test('cannot come from outside by way of an SVG', async () => {
    const { outside } = shelf();
    for (const href of [outside, `file://${outside}`, `${'../'.repeat(12)}${outside.slice(1)}`]) {
      const { book } = shelf({ 'frame.svg': svg(`<image href="${href}" width="9" height="9"/>`) });
      await expect(print(book, '![x](frame.svg)')).rejects.toThrow('The image "frame.svg" cannot be printed');
    }
  });

  test('a damaged one is named', async () => {
    const { book } = shelf({ 'torn.png': PNG.subarray(0, 40) });
    await expect(print(book, '![x](art/dot.png) ![y](torn.png)')).rejects.toThrow(
      'The image "torn.png" cannot be printed',
    );
  });
});

describe('characters', () => {
  test('one that no font has is an error that says how to add a font', async () => {
    await expect(print('.', 'Ζεύς, Баба and a → are fine. A 龍 is not.')).rejects.toThrow(
      /^sections\/story.md:1, section 1: no font has "龍" \(U\+9F8D\)\.\nTo add a font.*npm install --prefix . @expo-google-fonts\/noto-sans-sc\n.*NotoSansSC_400Regular.ttf/s,
    );
  });

  test('an invisible one is named by its number, and no error of the command holds one', async () => {
    await expect(print('.', '', 'author: "A\\e[2J"')).rejects.toThrow(
      /^book.yaml: there is an invisible character \(U\+001B\)\. Delete it\.$/,
    );
    const folder = folderOf({ ...filesOf('## 1\n\nDone.\n\n::end'), 'a\u009b2J.pdf': 'mine' });
    expect(turnto(folder, 'pdf', '--out', 'a\u009b2J.pdf').stderr).toMatch(/^"a 2J.pdf" is there already/);
  });

  // Only on Linux can a test add to the fonts that Typst takes for the machine's.
  describe.runIf(process.platform === 'linux')("the machine's fonts", () => {
    function install(files) {
      const machine = folderOf(files);
      writeInto(machine, { 'fonts.conf': `<fontconfig><dir>${machine}</dir></fontconfig>` });
      vi.stubEnv('FONTCONFIG_FILE', join(machine, 'fonts.conf'));
      onTestFinished(() => void vi.unstubAllEnvs());
    }

    test.each(['ᚠ', '&#x16A0;'])('supply nothing, even to a picture: %s', async (rune) => {
      install({ 'runes.ttf': runeFont() });
      const { book } = shelf({ 'stone.svg': svg(`<text y="20" font-family="Runefont">${rune}</text>`) });
      await expect(print(book, '![A stone](stone.svg)')).rejects.toThrow('The image "stone.svg": no font has "ᚠ"');
    });

    test('change no byte, even where they have the names of ours, the book’s or a picture’s', async () => {
      const lettering = [
        '<style>.a { font: bold 9px "Signwriter", serif } .b { font-family: Signwriter !important }</style>',
        '<text y="9" class="a">A</text><text y="18" class="b">B</text>',
        '<text y="27" style="font-family:&quot;Signwriter&quot;">C ⫸</text>',
        '<text y="45" font-family="DejaVu Sans Mono">⫸</text>',
        '<text y="36" font-family="Signwriter, Alegreya Sans">D ⫸ ᚠ</text>',
      ];
      const { book } = shelf({ 'runes.ttf': runeFont(), 'sign.svg': svg(lettering.join('')) });
      const bytes = async () =>
        (await print(book, 'Text, `code`, ⫸ and ᚠ.\n\n![A sign](sign.svg)', 'print: { fonts: [runes.ttf] }')).pdf;
      install({});
      const alone = await bytes();
      const names = [
        'Alegreya',
        'Alegreya Sans',
        'DejaVu Sans Mono',
        'Libertinus Serif',
        'Noto Sans Math',
        'Signwriter',
      ];
      const monospaced = runeFont('Teletype', [0x2af8, 0x2af8]);
      monospaced.writeUInt32BE(1, monospaced.readUInt32BE(monospaced.indexOf('post') + 8) + 12);
      install({
        'mono.ttf': monospaced,
        ...Object.fromEntries(names.map((name) => [`${name}.ttf`, runeFont(name, [0x20, 0x7e])])),
        'arrows.ttf': runeFont('Alegreya', [0x2af8, 0x2af8]),
        'runes.ttf': runeFont('Runefont', [0x1690, 0x16a0]),
      });
      expect(Buffer.compare(await bytes(), alone)).toBe(0);
      expect((await readPdf(alone)).text).toContain('D⫸ᚠ');
    });
  });

  test('a font in the book supplies it', async () => {
    const { book } = shelf({ 'runes.ttf': runeFont() });
    await expect(print(book, 'ᚠ')).rejects.toThrow('U+16A0');
    expect((await readPdf((await print(book, 'ᚠ', 'print: { fonts: [runes.ttf] }')).pdf)).text).toContain('ᚠ');
    await expect(print(book, '', 'print: { fonts: [art/dot.png] }')).rejects.toThrow(
      'is not a font that can be printed',
    );
  });
});

describe('the command', () => {
  test('writes a booklet, replaces its own, and leaves anything else alone', async () => {
    const other = await PDFDocument.create();
    other.addPage();
    const theirs = Buffer.from(await other.save());
    const folder = folderOf({ ...filesOf('## 1\n\nDone.\n\n::end'), 'thesis.pdf': theirs });
    const out = join(folder, 'out', 'book.pdf');
    expect(turnto('.', 'pdf', folder, '--out', out)).toMatchObject({ status: 0, stderr: `Wrote ${out}: 3 pages.\n` });
    expect(turnto('.', 'pdf', folder, '--out', out, '--booklet').stderr).toContain('Print its 1 sheet on both sides');
    expect((await readPdf(readFileSync(out))).pages).toHaveLength(2);
    expect(checkOutput(out, 'booklet')).toBe('replaceable');
    expect(readdirSync(join(folder, 'out'))).toEqual(['book.pdf']);

    const refused = turnto('.', 'pdf', folder, '--out', join(folder, 'thesis.pdf'));
    expect(refused).toMatchObject({ status: 1, stderr: expect.stringContaining('turnto did not write it') });
    expect(readFileSync(join(folder, 'thesis.pdf'))).toEqual(theirs);
    expect(() => checkOutput(join(folder, 'sections'), 'booklet')).toThrow('is a folder');
  });

  test('a signature that is not a multiple of four is a wrong call', () => {
    expect(turnto('.', 'pdf', '--out', 'never.pdf', '--signature', '6')).toMatchObject({
      status: 2,
      stderr: expect.stringContaining('multiple of 4'),
    });
  });
});
