import type { Graph } from '../../../schema/graph.ts';
import { Failure } from '../../host/failure.ts';
import type { PictureFile } from './pictures.ts';
import { lettersIn } from './svg-fonts.ts';

const MOST_LISTED = 8;

/** No font could help with these, and a terminal would obey some of them. */
const UNPRINTABLE = /[\p{Cc}\p{Noncharacter_Code_Point}]/u;

const codePoints = (text: string): string =>
  [...text].map((character) => `U+${character.codePointAt(0)?.toString(16).toUpperCase().padStart(4, '0')}`).join(' ');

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
  const hint = "Put a .ttf or .otf font that has them in the book's folder, and name it in book.yaml:";
  return new Failure([...lines, hint, '', '  print:', '    fonts: [fonts/MyFont.ttf]'].join('\n'));
}
