import type { MapView } from '../../../engine/index.ts';
import { chanceToReach, least } from './dice.ts';
import type { Sheet } from './sheet.ts';

/** From the travel table (r207), with what a day there costs besides, in food and risk, counted as days. */
const TERRAINS: Record<string, { lost: number; event: number; hardship: number }> = {
  farmland: { lost: 10, event: 8, hardship: 0.03 },
  countryside: { lost: 9, event: 9, hardship: 0 },
  forest: { lost: 8, event: 9, hardship: 0 },
  hills: { lost: 8, event: 10, hardship: 0 },
  mountains: { lost: 7, event: 9, hardship: 0.2 },
  swamp: { lost: 5, event: 10, hardship: 0.05 },
  desert: { lost: 6, event: 10, hardship: 0.35 },
};
const DAYS_AN_EVENT = 0.3;
const DAYS_A_HEX_BY_AIR = 0.45;
const DAYS_A_RIVER = 0.85;

/** What makes one party's best route differ from another's. */
export interface Gait {
  rides: boolean;
  flies: boolean;
  guided: boolean;
  chart: boolean;
  pin: boolean;
  banned: string[];
}

export const gaitOf = (sheet: Sheet): Gait => ({
  rides: sheet.rides,
  flies: sheet.flies,
  guided: sheet.has('compass') || sheet.followers.some(({ terms }) => terms.includes('guide')),
  chart: !!sheet.noted("Hanne's chart"),
  pin: sheet.has('reversing pin'),
  banned: sheet.banned,
});

/** The days that one hex can be expected to take. */
export function stepDays(map: MapView, gait: Gait, from: string, to: string): number {
  if (gait.flies) return DAYS_A_HEX_BY_AIR;
  const [left, entered] = [map.hex(from).terrain, map.hex(to)];
  const { lost = 9, hardship = 0 } = TERRAINS[left] ?? {};
  const road = map.road(from, to);
  const help = Number(gait.guided) + (gait.chart && left === 'desert' ? 2 : 0) + (gait.pin && left === 'swamp' ? 3 : 0);
  const finds = road ? 1 : 1 - chanceToReach(lost + help);
  const event = chanceToReach(TERRAINS[entered.terrain]?.event ?? 9) + (road ? 0.2 : 0);
  const pace = gait.rides ? 1 + finds * (1 - event / 2) : 1;
  const river = !road && map.river(from, to) ? DAYS_A_RIVER : 0;
  return (1 / pace + event * DAYS_AN_EVENT + hardship) / finds + river + (entered.region === 'north' ? 0.3 : 0);
}

type Field = Map<string, number>;

/** Play never changes terrain, roads or rivers, so one game's sums serve for the next. */
const fields = new Map<string, Field>();
const MOST_FIELDS = 3000;

function fieldTo(map: MapView, gait: Gait, goal: string): Field {
  const key = `${goal} ${+gait.rides}${+gait.flies}${+gait.guided}${+gait.chart}${+gait.pin} ${gait.banned}`;
  const known = fields.get(key);
  if (known) return known;
  const goals = goal === 'north' ? map.hexes.filter((hex) => map.hex(hex).region === 'north') : [goal];
  const field: Field = new Map(goals.filter((hex) => !gait.banned.includes(hex)).map((hex) => [hex, 0]));
  for (const open = new Set(field.keys()); open.size > 0; ) {
    const to = least([...open], (hex) => field.get(hex) as number) as string;
    open.delete(to);
    if (gait.banned.includes(to)) continue;
    for (const from of map.neighbours(to)) {
      const [best = Number.POSITIVE_INFINITY, onward = 0] = [field.get(from), field.get(to)];
      const days = best > onward ? onward + stepDays(map, gait, from, to) : best;
      if (days >= best) continue;
      field.set(from, days);
      open.add(from);
    }
  }
  if (fields.size >= MOST_FIELDS) fields.clear();
  fields.set(key, field);
  return field;
}

/** The goal is a hex, or `north` for any hex beyond the Hem. */
export const daysBetween = (map: MapView, gait: Gait, from: string, goal: string): number =>
  fieldTo(map, gait, goal).get(from) ?? 999;

export const bestStep = (map: MapView, gait: Gait, from: string, goal: string, among = map.neighbours(from)): string =>
  least(
    among.filter((hex) => !gait.banned.includes(hex)),
    (hex) => stepDays(map, gait, from, hex) + daysBetween(map, gait, hex, goal),
  ) ?? from;
