import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { dependencyFolder } from '../../host/package.ts';

const SERIF = { family: 'Alegreya', from: '@fontsource-variable/alegreya', file: 'alegreya' };
const SANS = { family: 'Alegreya Sans', from: '@fontsource/alegreya-sans', file: 'alegreya-sans' };

const FACES = [
  { ...SERIF, cut: 'wght', weight: '400 900', style: 'normal' },
  { ...SERIF, cut: 'wght', weight: '400 900', style: 'italic' },
  { ...SANS, cut: '400', weight: '400', style: 'normal' },
  { ...SANS, cut: '700', weight: '700', style: 'normal' },
];

const patternOf = (unicodeRange: string): RegExp =>
  new RegExp(`[${unicodeRange.replace(/(?:U\+)?([\dA-F]+),?/gi, '\\u{$1}')}]`, 'u');

/** The `@font-face` rules for the alphabets that the text uses, so that a site carries no others. With no text, all. */
export function fontRules(text?: string): string {
  const unusual = [...new Set(text?.match(/[^ -~]/gu))].join('');
  return FACES.flatMap(({ family, from, file, cut, weight, style }) => {
    const folder = dependencyFolder(from);
    const subsets: Record<string, string> = JSON.parse(readFileSync(join(folder, 'unicode.json'), 'utf8'));
    return Object.entries(subsets)
      .filter(([subset, range]) => !text || subset === 'latin' || patternOf(range).test(unusual))
      .map(
        ([subset, range]) => `@font-face {
          font-family: "${family}"; font-style: ${style}; font-weight: ${weight}; font-display: swap;
          src: url("${from}/files/${file}-${subset}-${cut}-${style}.woff2") format("woff2"); unicode-range: ${range};
        }`,
      );
  }).join('\n');
}

/** The fonts' licence asks to travel with them. */
export const fontLicences = (): string =>
  [SERIF, SANS].map(({ from }) => readFileSync(join(dependencyFolder(from), 'LICENSE'), 'utf8')).join('\n\n');
