import { readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { create, type Font } from 'fontkit';
import { Failure } from '../../host/failure.ts';
import type { Manuscript } from './manuscript.ts';
import { renamed } from './rename-font.ts';

export const SANS = 'Alegreya Sans';
const MONO = 'DejaVu Sans Mono';

/** They add symbols, arrows and more scripts. */
const FALLBACKS = ['Libertinus Serif', 'Noto Sans Math', 'Noto Sans Symbols 2', MONO, 'DejaVu Sans'];

const STYLES = ['400Regular', '400Regular_Italic', '700Bold', '700Bold_Italic'];

/** Begins the name of every font that Typst is given, and of none that a machine has. */
export const OWN_FONT = 'turnto-booklet';

const packaged = (path: string): Buffer => readFileSync(createRequire(import.meta.url).resolve(path));

function face(family: string, style = '400Regular'): Buffer {
  const [folder, file] = [family.toLowerCase().replaceAll(' ', '-'), family.replaceAll(' ', '')];
  return packaged(`@expo-google-fonts/${folder}/${style}/${file}_${style}.ttf`);
}

export const ownFaces = (): Buffer[] => [
  ...['Alegreya', SANS, 'Libertinus Serif'].flatMap((family) => STYLES.map((style) => face(family, style))),
  face('Noto Sans Math'),
  face('Noto Sans Symbols 2'),
  ...['SansMono', 'SansMono-Bold', 'SansMono-Oblique', 'SansMono-BoldOblique', 'Sans', 'Sans-Bold'].map((name) =>
    packaged(`dejavu-fonts-ttf/ttf/DejaVu${name}.ttf`),
  ),
];

/**
 * The fonts of one booklet. Typst's binding always loads the machine's fonts too, and prefers them to any of the same
 * name. So each family is handed over under a name of our own, and is asked for only by that.
 */
export class Fonts {
  readonly files: Buffer[] = [];
  private readonly faces: Font[] = [];
  /** Our name for each family, by its true name in lower case. */
  private readonly aliases = new Map<string, string>();
  private readonly supplied: string[];

  constructor(supplied: { bytes: Buffer; path: string }[]) {
    for (const bytes of ownFaces()) this.add(bytes);
    this.supplied = supplied.flatMap(({ bytes, path }) => {
      try {
        if (bytes.toString('latin1', 0, 3) !== 'wOF') return this.add(bytes);
      } catch {
        // Reported below, like a web font.
      }
      throw new Failure(`book.yaml: "${path}" is not a font that can be printed.\nUse a .ttf, .otf or .ttc file.`);
    });
  }

  get families(): Manuscript['fonts'] {
    const fallbacks = [...this.supplied, ...FALLBACKS.map((family) => this.aliasOf(family))];
    const led = (family: string): string[] => [...new Set([this.aliasOf(family), ...fallbacks])];
    return { serif: led('Alegreya'), sans: led(SANS), mono: led(MONO) };
  }

  /** Our name for the first family in a CSS list that we have. Any other name leaves a picture in the text's font. */
  firstIn(list: string): string {
    const names = list
      .toLowerCase()
      .replace(/&\w+;|["']|!important/g, '')
      .split(',');
    // In a "font" shorthand, the first family follows the size.
    const known = names.flatMap((name) =>
      [...this.aliases].flatMap(([family, alias]) => (` ${name.trim()}`.endsWith(` ${family}`) ? alias : [])),
    );
    return known[0] ?? OWN_FONT;
  }

  lacks(character: string): boolean {
    return !this.faces.some((font) => font.hasGlyphForCodePoint(character.codePointAt(0) ?? 0));
  }

  private aliasOf(family: string): string {
    const key = family.toLowerCase();
    // Typst takes fonts whose names begin with the same word to be alike.
    const alias = this.aliases.get(key) ?? `${OWN_FONT} f${this.aliases.size}`;
    this.aliases.set(key, alias);
    return alias;
  }

  /** Gives our names for the families in the file. */
  private add(bytes: Buffer): string[] {
    const opened = create(bytes);
    const faces = 'fonts' in opened ? opened.fonts : [opened];
    const names = faces.map((font) => ({
      copyright: font.copyright ?? '',
      family: this.aliasOf(font.getName('preferredFamily', 'en') ?? font.familyName ?? ''),
      full: font.fullName ?? '',
      postscript: `${OWN_FONT}-${font.postscriptName}`,
    }));
    this.files.push(renamed(bytes, names));
    this.faces.push(...faces);
    return names.map(({ family }) => family);
  }
}

/** Measures table text, in ems. It uses the bold face and no kerning, so that it errs on the wide side. */
export function tableRuler(): (text: string) => number {
  const font = create(face(SANS, '700Bold')) as Font;
  // The default figures are old-style and uneven; tables use lining ones.
  const widths = new Map<string, number>([...'0123456789'].map((digit) => [digit, 0.52]));
  const widthOf = (character: string): number => {
    const code = character.codePointAt(0) ?? 0;
    const width = font.hasGlyphForCodePoint(code) ? font.glyphForCodePoint(code).advanceWidth / font.unitsPerEm : 1;
    widths.set(character, width);
    return width;
  };
  return (text) => [...text].reduce((sum, character) => sum + (widths.get(character) ?? widthOf(character)), 0);
}
