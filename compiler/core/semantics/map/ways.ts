import { banksOf, cornersOf, DIRECTIONS, hexDistance, hexside, sidesAt, stepFrom } from '../../../../engine/hexes.ts';
import { inSeries } from '../../../../engine/words.ts';
import type { RiverSpec } from '../../../../schema/generated/map.ts';
import type { River } from '../../../../schema/hex-map.ts';
import { alsoAt, type Diagnostics, placeOf } from '../../diagnostics/diagnostics.ts';
import type { Span } from '../../diagnostics/source.ts';
import type { Yaml } from '../../parse/yaml.ts';
import type { Grid } from './grid.ts';
import { type Word, wordsOf } from './words.ts';

function touches(hex: string, grid: Grid): string {
  const around = DIRECTIONS.map((direction) => stepFrom(hex, direction)).filter((id) => grid.hexes[id]);
  return `${hex} touches ${around.length > 0 ? inSeries(around) : 'no other hex'}.`;
}

export function readRoad(yaml: Yaml, grid: Grid, diagnostics: Diagnostics): string[] {
  const words = wordsOf(yaml);
  let previous: string | undefined;
  for (const word of words) {
    const hex = grid.has(word) ? word.text : undefined;
    if (previous && hex && hexDistance(previous, hex) !== 1) {
      const message = `This road goes from ${previous} to ${hex}, which do not touch.`;
      diagnostics.report('broken-road', word.span, message, `List every hex on the way. ${touches(previous, grid)}`);
    }
    previous = hex;
  }
  if (words.length < 2) {
    const hint = 'List its hexes on one line, as in 0101 0102 0202.';
    diagnostics.report('broken-road', yaml.span, 'A road needs at least two hexes.', hint);
  }
  return words.map(({ text }) => text);
}

function readHexside(word: Word, grid: Grid, diagnostics: Diagnostics): string | undefined {
  if (!/^[^/]+\/[^/]+$/.test(word.text)) {
    const hint = 'A river runs between hexes. Name the two banks of each stretch, as in 0101/0102.';
    diagnostics.report('broken-river', word.span, `"${word.text}" is not a hexside.`, hint);
    return undefined;
  }
  const [one, other] = banksOf(word.text);
  if (![one, other].every((text) => grid.has({ ...word, text }))) return undefined;
  if (hexDistance(one, other) === 1) return hexside(one, other);
  const message = `No river can run between ${one} and ${other}, which do not touch.`;
  diagnostics.report('broken-river', word.span, message, touches(one, grid));
  return undefined;
}

function onwardHint(side: string, ends: string[], grid: Grid): string {
  const onward = ends.flatMap(sidesAt).filter((next) => next !== side && banksOf(next).every((hex) => grid.hexes[hex]));
  if (onward.length === 0) return `The river leaves the map after ${side}. Begin another river for the rest.`;
  return `After ${side} it can run along ${inSeries(onward, 'or')}. A branch is a river of its own.`;
}

export function readRivers(rivers: Yaml<RiverSpec>[], grid: Grid, diagnostics: Diagnostics): River[] {
  const taken = new Map<string, Span>();
  return rivers.map((river) => {
    const course: string[] = [];
    const words = wordsOf(river.get('course'));
    // The corners where the water may be: either end of a first hexside, and after that the far end.
    let ends: string[] = [];
    for (const word of words) {
      const side = readHexside(word, grid, diagnostics);
      const corners = side ? cornersOf(side) : [];
      const [previous, first] = [course.at(-1), side && taken.get(side)];
      if (first) {
        const hint = `It is first given at ${placeOf(first)}. Where two rivers meet, end one of them.`;
        diagnostics.report('broken-river', word.span, `A river already runs along ${side}.`, hint, alsoAt(first));
      } else if (side && previous && ends.length > 0 && !corners.some((corner) => ends.includes(corner))) {
        const message = `This river cannot flow from ${previous} to ${side}.`;
        diagnostics.report('broken-river', word.span, message, onwardHint(previous, ends, grid));
      }
      ends = corners.filter((corner) => !ends.includes(corner));
      if (!side || first) continue;
      taken.set(side, word.span);
      course.push(side);
    }
    if (words.length < 2 && river.get('course')) {
      const hint = 'List them from source to mouth, as in 0101/0102 0102/0201.';
      const message = 'A river needs at least two hexsides, to show which way it flows.';
      diagnostics.report('broken-river', river.at('course').span, message, hint);
    }
    return { name: river.get('name')?.text ?? '', course };
  });
}
