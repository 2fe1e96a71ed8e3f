import type { Graph } from '../../../schema/graph.ts';
import { scriptOf } from '../../../schema/writing-system.ts';
import { Failure } from '../../host/failure.ts';
import type { PictureFile } from './pictures.ts';
import { lettersIn } from './svg-fonts.ts';

const MOST_LISTED = 8;

/** No font could help with these, and a terminal would obey some of them. */
const UNPRINTABLE = /[\p{Cc}\p{Noncharacter_Code_Point}]/u;

const codePoints = (text: string): string =>
  [...text].map((character) => `U+${character.codePointAt(0)?.toString(16).toUpperCase().padStart(4, '0')}`).join(' ');

/** The name of the Noto Sans font for each of these scripts. */
const NOTO: [RegExp, string][] = [
  [/\p{sc=Hangul}/u, 'KR'],
  [/[\p{sc=Hiragana}\p{sc=Katakana}]/u, 'JP'],
  [/\p{sc=Arabic}/u, 'Arabic'],
  [/\p{sc=Devanagari}/u, 'Devanagari'],
  [/\p{sc=Thai}/u, 'Thai'],
  [/\p{sc=Khmer}/u, 'Khmer'],
];
const NOTO_FOR_HAN: Record<string, string> = { Hant: 'TC', Jpan: 'JP', Kore: 'KR' };

function remedyFor(missing: string, lang: string): string[] {
  const forHan = /\p{sc=Han}/u.test(missing) ? (NOTO_FOR_HAN[scriptOf(lang)] ?? 'SC') : undefined;
  const name = NOTO.find(([script]) => script.test(missing))?.[1] ?? forHan;
  if (!name) {
    const hint = "Put a .ttf or .otf font that has them in the book's folder, and name it in book.yaml:";
    return [hint, '', '  print:', '    fonts: [fonts/MyFont.ttf]'];
  }
  const from = `@expo-google-fonts/noto-sans-${name.toLowerCase()}`;
  const files = ['400Regular', '700Bold'].map((style) => `node_modules/${from}/${style}/NotoSans${name}_${style}.ttf`);
  return [
    "To add a font for this script, run this in the book's folder:",
    '',
    `  npm install --prefix . ${from}`,
    '',
    'Then name it in book.yaml. Any .ttf or .otf file in the folder will do as well.',
    '',
    '  print:',
    '    fonts:',
    ...files.map((file) => `      - ${file}`),
  ];
}

/** Names each character that no font covers, with the first place that uses it. */
export function missingGlyphsError(graph: Graph, texts: string[], pictures: PictureFile[]): Failure {
  const places: [string, unknown][] = [
    ...graph.sections.map(({ file, line, id, title, body }): [string, unknown] => [
      `${file}:${line}, section ${id}`,
      [title, body],
    ]),
    ...graph.tables.map(({ file, title, grid, caption }): [string, unknown] => [file, [title, grid, caption]]),
    ...graph.parts.map((part): [string, unknown] => [`The part "${part.title}"`, part]),
    ['map.yaml', graph.map ?? ''],
    ...pictures.flatMap(({ path, origin, bytes }): [string, unknown][] =>
      path.endsWith('.svg') ? [[origin, lettersIn(bytes)]] : [],
    ),
  ];
  const lines = texts.slice(0, MOST_LISTED).map((text) => {
    const quoted = JSON.stringify(text).slice(1, -1);
    const [place = 'book.yaml'] = places.find(([, content]) => JSON.stringify(content).includes(quoted)) ?? [];
    if (UNPRINTABLE.test(text)) return `${place}: there is an invisible character (${codePoints(text)}). Delete it.`;
    return `${place}: no font has "${text}" (${codePoints(text)}).`;
  });
  if (texts.length > MOST_LISTED) lines.push(`There are ${texts.length - MOST_LISTED} more like these.`);
  if (texts.every((text) => UNPRINTABLE.test(text))) return new Failure(lines.join('\n'));
  return new Failure([...lines, ...remedyFor(texts.join(''), graph.book.lang)].join('\n'));
}
