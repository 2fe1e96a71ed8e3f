import { DIRECTION_NAMES, hexDirection } from '../../../engine/hexes.ts';
import type { MapView } from '../../../engine/player.ts';
import { signed } from '../../../engine/roll-words.ts';
import type { Figure, Lingering, Panel } from '../../../engine/sheet.ts';
import { columns } from './layout.ts';

function valueText({ value, of }: Figure): string {
  if (typeof value === 'boolean') return value ? 'yes' : 'no';
  return of === undefined ? String(value) : `${value}/${of}`;
}

function rowsText(rows: (Figure | null)[][]): string {
  const figureText = (figure: Figure | null, index: number): string =>
    figure ? `${index > 0 ? figure.label : ''} ${valueText(figure)}`.trim() : '';
  return columns(rows.map((row) => row.map(figureText)));
}

function panelText(panel: Panel): string {
  switch (panel.type) {
    case 'figures':
      return columns(panel.figures.map((figure) => [figure.label, valueText(figure)]));
    case 'track':
      return `  ${panel.value} of ${panel.to}`;
    case 'list':
      return rowsText(panel.rows);
    case 'sides':
      return panel.sides.map(({ title, rows }) => ` ${title}\n${rowsText(rows)}`).join('\n');
    case 'icons':
      return columns(panel.marks.map(({ hex, label }) => [hex, label]));
  }
}

export function sheetText(panels: Panel[], lingering: Lingering[]): string {
  const effects = lingering.map(({ label, roll, amount, hex }) => [
    label,
    roll ? `${roll} ${signed(amount ?? 0)}` : '',
    hex ? `at ${hex}` : '',
  ]);
  const parts = [...panels.map((panel) => [panel.title, panelText(panel)]), ['In effect', columns(effects)]];
  const text = parts.flatMap(([title, body]) => (body ? [title ? `${title}\n${body}` : body] : [])).join('\n');
  return text || 'The sheet is empty.';
}

/** A hex and its neighbours, in words. */
export function surroundingsText(map: MapView, centre: string): string {
  const row = (lead: string, id: string): string[] => {
    const { terrain, site, name } = map.hex(id);
    const ways = id === centre ? [] : [map.road(centre, id) && 'by road', map.river(centre, id) && 'over a river'];
    return [lead, id, [name, site, terrain, ...ways].filter(Boolean).join(', ')];
  };
  const around = map.neighbours(centre).map((id) => row(DIRECTION_NAMES[hexDirection(centre, id) - 1] ?? '', id));
  return columns([row(centre === map.party ? 'here' : '', centre), ...around]);
}
