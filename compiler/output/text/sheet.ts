import type { AnyWord } from '../../../engine/book-words.ts';
import { withCommas } from '../../../engine/grammar.ts';
import { directionWord, hexDirection } from '../../../engine/hexes.ts';
import type { MapView } from '../../../engine/player.ts';
import { signed } from '../../../engine/roll-words.ts';
import type { Figure, Lingering, Panel } from '../../../engine/sheet.ts';
import type { Say } from '../../../engine/speaker.ts';
import type { HexMap, MapLegendEntry } from '../../../schema/hex-map.ts';
import { columns } from './layout.ts';

function valueText({ value, of }: Figure, say: Say): string {
  if (typeof value === 'boolean') return say(value ? 'yes' : 'no');
  return of === undefined ? String(value) : `${value}/${of}`;
}

function rowsText(rows: (Figure | null)[][], say: Say): string {
  const figureText = (figure: Figure | null, index: number): string =>
    figure ? `${index > 0 ? figure.label : ''} ${valueText(figure, say)}`.trim() : '';
  return columns(rows.map((row) => row.map(figureText)));
}

function panelText(panel: Panel, say: Say<AnyWord>): string {
  switch (panel.type) {
    case 'figures':
      return columns(panel.figures.map((figure) => [figure.label, valueText(figure, say)]));
    case 'track':
      return `  ${say('textTrack', { value: panel.value, most: panel.to })}`;
    case 'list':
      return rowsText(panel.rows, say);
    case 'sides':
      return panel.sides.map(({ title, rows }) => ` ${title}\n${rowsText(rows, say)}`).join('\n');
    case 'icons':
      return columns(panel.marks.map(({ hex, label }) => [hex, label]));
  }
}

export function sheetText(panels: Panel[], lingering: Lingering[], say: Say<AnyWord>): string {
  const effects = lingering.map(({ label, roll, amount, hex }) => [
    label,
    roll ? `${roll} ${signed(amount ?? 0)}` : '',
    hex ? say('textAtHex', { hex }) : '',
  ]);
  const parts = [...panels.map((panel) => [panel.title, panelText(panel, say)]), [say('inEffect'), columns(effects)]];
  const text = parts.flatMap(([title, body]) => (body ? [title ? `${title}\n${body}` : body] : [])).join('\n');
  return text || say('textEmptySheet');
}

/** A hex and its neighbours, in words. */
export function surroundingsText(map: MapView, legend: HexMap, centre: string, say: Say<AnyWord>): string {
  const labelOf = (entries: MapLegendEntry[], id: string | null): string | undefined =>
    entries.find((entry) => entry.id === id)?.label;
  const row = (lead: string, id: string): string[] => {
    const { terrain, site, name } = map.hex(id);
    const ways =
      id === centre ? [] : [map.road(centre, id) && say('textByRoad'), map.river(centre, id) && say('textOverRiver')];
    return [lead, id, withCommas([name, labelOf(legend.sites, site), labelOf(legend.terrains, terrain), ...ways], say)];
  };
  const around = map.neighbours(centre).map((id) => row(say(directionWord(hexDirection(centre, id))), id));
  return columns([row(centre === map.party ? say('textHere') : '', centre), ...around]);
}
