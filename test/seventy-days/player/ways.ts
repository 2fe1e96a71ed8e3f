import { daysBetween, type Gait, gaitOf } from './routes.ts';
import type { Sheet } from './sheet.ts';

export interface Stop {
  /** A hex, or `north`. */
  hex: string;
  /** The action to take there. With none, arriving is enough. */
  action?: string;
  /** The days that its business takes, and how many of them its price in gold would save. */
  days?: number;
  price?: number;
  saves?: number;
  /** How the party travels from here on. */
  after?: Partial<Gait>;
}

export interface Plan {
  way: string;
  stops: Stop[];
  /** The days that it should take, and those that would be left to spare. */
  days: number;
  slack: number;
  chance: number;
}

/** `seen` holds the sections that this game has come to. */
export type Strategy = (sheet: Sheet, seen: Set<string>, before: Plan | undefined) => Plan;

/** A journey is shorter than its sum, for the horses, lifts and fair winds that turn up along it. */
const WINDFALLS = 0.82;

export function planOf(sheet: Sheet, way: string, lastDay: number, stops: Stop[], notBefore = 0): Plan {
  let [at, gait, gold, total] = [sheet.here, gaitOf(sheet), sheet.gold, 0];
  for (const [index, { hex, days = 0, price = 0, saves = 0, after }] of stops.entries()) {
    const travel = daysBetween(sheet.map, gait, at, hex) * WINDFALLS;
    total += index === 0 ? Math.max(travel, notBefore) : travel;
    gold += travel / 2;
    total += gold >= price ? days - saves : days;
    if (gold >= price) gold -= price;
    [at, gait] = [hex, { ...gait, ...after }];
  }
  const slack = lastDay + 1 - sheet.day - total;
  const spread = 0.7 + 0.6 * Math.sqrt(total);
  return { way, stops, days: total, slack, chance: 0.995 ** total / (1 + Math.exp(-slack / spread)) };
}

function army(sheet: Sheet, seen: Set<string>): Plan[] {
  if (seen.has('e152b')) return [];
  const stops: Stop[] = [
    { hex: '1212' },
    { hex: '0814', days: 3, price: 25, saves: 3 },
    { hex: '0410', action: 'Try for the yard hooter', days: 5, after: { rides: true } },
    { hex: '1212', action: 'Try to wake Teodor', days: 9, price: 20, saves: 4 },
  ];
  const known = sheet.noted('fetch the hooter') || sheet.noted('sound the hooter');
  const done = sheet.has('hooter') ? 3 : known ? 2 : sheet.noted('night nurse') ? 1 : 0;
  return [planOf(sheet, 'army', 49, stops.slice(done))];
}

function tide(sheet: Sheet): Plan[] {
  const stops: Stop[] = [
    { hex: '1709', action: 'Try for the reversing pin', days: 5, price: 30, saves: 5, after: { pin: true } },
    { hex: '1617', action: 'Work on the Great Pump', days: 7, price: 50, saves: 5 },
    { hex: '1923', action: 'Get the fleet to sea', days: 2 },
  ];
  if (sheet.noted('launch the fleet')) return [planOf(sheet, 'tide', 56, stops.slice(2))];
  if (sheet.has('reversing pin')) return [planOf(sheet, 'tide', 56, stops.slice(1))];
  if (sheet.noted('The tide:')) return [planOf(sheet, 'tide', 56, stops)];
  return ['2004', '2010'].map((hex) => planOf(sheet, 'tide', 56, [{ hex, after: { chart: true } }, ...stops]));
}

const WITNESSES: [string, Stop][] = [
  ['the coffin-maker', { hex: '0608', action: 'Call on the coffin-maker', days: 3, price: 25, saves: 2 }],
  ['your nurse', { hex: '1319', action: 'Call on your nurse', days: 2 }],
  ['the clerk', { hex: '1812', action: 'Look for the clerk', days: 5, price: 30, saves: 4 }],
];

const ordersOf = (stops: Stop[]): Stop[][] =>
  stops.length === 0
    ? [[]]
    : stops.flatMap((stop) => ordersOf(stops.filter((other) => other !== stop)).map((rest) => [stop, ...rest]));

function proof(sheet: Sheet): Plan[] {
  if (sheet.day > 63) return [];
  const advised = sheet.noted('The inquest');
  const lawyer: Stop[] = advised ? [] : [{ hex: '1010', days: 2, price: 15, saves: 2 }];
  const unsworn = WITNESSES.filter(([who]) => !advised || sheet.noted(`Witness: ${who}`)).map(([, stop]) => stop);
  const inquest: Stop = { hex: '0402', action: 'Demand an inquest', days: 5 };
  return ordersOf(unsworn).map((order) => planOf(sheet, 'proof', 63, [...lawyer, ...order, inquest]));
}

const DOORS = ['0112', '1215', '2010', '1522'];
const DAYS_A_KINDNESS = 9;

function sparePlace(sheet: Sheet): Plan[] {
  const home: Stop = { hex: '0501', days: sheet.map.distance(sheet.here, '0501') / 4 };
  if (sheet.noted('Walk the barefoot woman')) return [planOf(sheet, 'guest', 70, [home])];
  const door = (hex: string): Stop => ({ hex, days: 2 });
  if (sheet.follows('barefoot')) return DOORS.map((hex) => planOf(sheet, 'guest', 70, [door(hex), home]));
  const wait = 2 + (5 - sheet.count('Kindnesses')) * DAYS_A_KINDNESS;
  // Most strangers are met on a road, and this one runs by Reed Door.
  const road: Stop = { hex: '1314', after: { rides: false, flies: false } };
  return [planOf(sheet, 'guest', 70, [road, door('1215'), home], wait)];
}

/** The Stick, or 500 gold in hand and in caches, needs only to be carried north. */
export function homeward(sheet: Sheet): Plan[] {
  const north: Stop = { hex: 'north', action: 'Rest' };
  if (sheet.has('Stick')) return [planOf(sheet, 'north', 70, [north])];
  const stops: Stop[] = [];
  let gold = sheet.gold;
  for (const cache of sheet.caches.sort((a, b) => b.gold - a.gold)) {
    if (gold >= 505) break;
    gold += cache.gold;
    stops.push({ hex: cache.hex, action: 'Look for your cache', days: 1.5 });
  }
  stops.sort((a, b) => sheet.map.distance(sheet.here, a.hex) - sheet.map.distance(sheet.here, b.hex));
  return gold >= 500 ? [planOf(sheet, 'north', 70, [...stops, north])] : [];
}

export const plansFor = (sheet: Sheet, seen: Set<string>): Plan[] => [
  ...homeward(sheet),
  ...army(sheet, seen),
  ...tide(sheet),
  ...proof(sheet),
  ...sparePlace(sheet),
];
