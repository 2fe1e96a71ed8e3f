import { readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { create, type Font } from 'fontkit';
import { Failure } from '../../host/failure.ts';

export const SANS = 'Alegreya Sans';

/** Built into Typst, and so the same on every machine. They add symbols, arrows and more scripts. */
export const BUILT_IN_FALLBACKS = ['Libertinus Serif', 'New Computer Modern Math', 'DejaVu Sans Mono'];

const STYLES = ['400Regular', '400Regular_Italic', '700Bold', '700Bold_Italic'];

function face(family: 'Alegreya' | 'AlegreyaSans', style: string): Buffer {
  const folder = family === 'Alegreya' ? 'alegreya' : 'alegreya-sans';
  return readFileSync(
    createRequire(import.meta.url).resolve(`@expo-google-fonts/${folder}/${style}/${family}_${style}.ttf`),
  );
}

export const ownFaces = (): Buffer[] =>
  STYLES.flatMap((style) => [face('Alegreya', style), face('AlegreyaSans', style)]);

/** The families in a font file that the book supplies. */
export function familiesIn(bytes: Buffer, path: string): string[] {
  try {
    if (bytes.toString('latin1', 0, 3) !== 'wOF') {
      const opened = create(bytes);
      return ('fonts' in opened ? opened.fonts : [opened]).flatMap(({ familyName }) => familyName ?? []);
    }
  } catch {
    // Reported below, like a web font.
  }
  throw new Failure(`book.yaml: "${path}" is not a font that can be printed.\nUse a .ttf, .otf or .ttc file.`);
}

/** Measures table text, in ems. It uses the bold face and no kerning, so that it errs on the wide side. */
export function tableRuler(): (text: string) => number {
  const font = create(face('AlegreyaSans', '700Bold')) as Font;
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
