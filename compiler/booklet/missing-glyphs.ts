import type { Graph } from '../../schema/graph.ts';
import { Failure } from '../cli/failure.ts';

const MOST_LISTED = 8;

const codePoints = (text: string): string =>
  [...text].map((character) => `U+${character.codePointAt(0)?.toString(16).toUpperCase().padStart(4, '0')}`).join(' ');

/** Names each character that no font covers, with the first place that uses it. */
export function missingGlyphsError(graph: Graph, texts: string[]): Failure {
  const places: [string, unknown][] = [
    ...graph.sections.map(({ file, line, id, title, body }): [string, unknown] => [
      `${file}:${line}, section ${id}`,
      [title, body],
    ]),
    ...graph.tables.map(({ file, title, grid, caption }): [string, unknown] => [file, [title, grid, caption]]),
    ...graph.parts.map((part): [string, unknown] => [`The part "${part.title}"`, part]),
    ['map.yaml', graph.map ?? ''],
  ];
  const lines = texts.slice(0, MOST_LISTED).map((text) => {
    const [place = 'book.yaml'] = places.find(([, content]) => JSON.stringify(content).includes(text)) ?? [];
    return `${place}: no font has "${text}" (${codePoints(text)}).`;
  });
  if (texts.length > MOST_LISTED) lines.push(`There are ${texts.length - MOST_LISTED} more like these.`);
  const hint = "Put a .ttf or .otf font that has them in the book's folder, and name it in book.yaml:";
  return new Failure([...lines, hint, '', '  print:', '    fonts: [fonts/MyFont.ttf]'].join('\n'));
}
