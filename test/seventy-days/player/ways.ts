import { least } from './dice.ts';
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
  /** The days to spare, if all goes as expected. */
  slack: number;
  chance: number;
}

/** `seen` holds the sections that this game has come to. */
export type Strategy = (sheet: Sheet, seen: Set<string>, before: Plan | undefined) => Plan;

const RESTING = 1;

export function planOf(sheet: Sheet, way: string, lastDay: number, stops: Stop[], notBefore = 0): Plan {
  let [at, gait, gold, total] = [sheet.here, gaitOf(sheet), sheet.gold, 0];
  for (const [index, { hex, days = 0, price = 0, saves = 0, after }] of stops.entries()) {
    const travel = daysBetween(sheet.map, gait, at, hex) * RESTING;
    total += index === 0 ? Math.max(travel, notBefore) : travel;
    gold += travel / 2;
    total += gold >= price ? days - saves : days;
    if (gold >= price) gold -= price;
    [at, gait] = [hex, { ...gait, ...after }];
  }
  const slack = lastDay + 1 - sheet.day - total;
  const spread = 1 + 0.75 * Math.sqrt(total);
  return { way, stops, slack, chance: 0.995 ** total / (1 + Math.exp(-slack / spread)) };
}

function army(sheet: Sheet, seen: Set<string>): Plan[] {
  if (seen.has('e152b')) return [];
  const stops: Stop[] = [
    { hex: '1212' },
    { hex: '0814', days: 2, price: 15, saves: 2 },
    { hex: '0410', action: 'Try for the yard hooter', days: 4, after: { rides: true } },
    { hex: '1212', action: 'Try to wake Teodor', days: 7, price: 20, saves: 3 },
  ];
  const known = sheet.noted('fetch the hooter') || sheet.noted('sound the hooter');
  const done = sheet.has('hooter') ? 3 : known ? 2 : sheet.noted('night nurse') ? 1 : 0;
  return [planOf(sheet, 'army', 55, stops.slice(done))];
}

function tide(sheet: Sheet): Plan[] {
  const stops: Stop[] = [
    { hex: '1709', action: 'Try for the reversing pin', days: 2, price: 30, saves: 3, after: { pin: true } },
    { hex: '1617', action: 'Work on the Great Pump', days: 3, price: 50, saves: 3 },
    { hex: '1923', action: 'Get the fleet to sea', days: 1 },
  ];
  if (sheet.noted('launch the fleet')) return [planOf(sheet, 'tide', 63, stops.slice(2))];
  if (sheet.has('reversing pin')) return [planOf(sheet, 'tide', 63, stops.slice(1))];
  if (sheet.noted('The tide:')) return [planOf(sheet, 'tide', 63, stops)];
  return ['2004', '2010'].map((hex) => planOf(sheet, 'tide', 63, [{ hex, after: { chart: true } }, ...stops]));
}

const WITNESSES: [string, Stop][] = [
  ['the coffin-maker', { hex: '0608', action: 'Call on the coffin-maker', days: 2.5, price: 25, saves: 1.5 }],
  ['your nurse', { hex: '1319', action: 'Call on your nurse', days: 2 }],
  ['the clerk', { hex: '1812', action: 'Look for the clerk', days: 4, price: 30, saves: 3 }],
];

const ordersOf = (stops: Stop[]): Stop[][] =>
  stops.length === 0
    ? [[]]
    : stops.flatMap((stop) => ordersOf(stops.filter((other) => other !== stop)).map((rest) => [stop, ...rest]));

function proof(sheet: Sheet): Plan[] {
  const advised = sheet.noted('The inquest');
  const lawyer: Stop[] = advised ? [] : [{ hex: '1010', days: 2, price: 15, saves: 2 }];
  const unsworn = WITNESSES.filter(([who]) => !advised || sheet.noted(`Witness: ${who}`)).map(([, stop]) => stop);
  const inquest: Stop = { hex: '0402', action: 'Demand an inquest', days: 3 };
  return ordersOf(unsworn).map((order) => planOf(sheet, 'proof', 70, [...lawyer, ...order, inquest]));
}

const DOORS = ['0112', '1215', '2010', '1522'];
const DAYS_A_KINDNESS = 4.5;

function sparePlace(sheet: Sheet): Plan[] {
  const home: Stop = { hex: '0501', days: 1 };
  if (sheet.noted('Walk the barefoot woman')) return [planOf(sheet, 'guest', 70, [home])];
  const wait = sheet.follows('barefoot') ? 0 : 2 + (5 - sheet.count('Kindnesses')) * DAYS_A_KINDNESS;
  return DOORS.map((hex) => planOf(sheet, 'guest', 70, [{ hex, days: 1, after: { rides: false } }, home], wait));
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

/** Takes the likeliest way to win, and needs a clearly better one to change its mind. */
export const likeliestWay: Strategy = (sheet, seen, before) => {
  const loyalty = ({ way, stops }: Plan): number =>
    way !== before?.way ? 1 : stops[0]?.hex === before.stops[0]?.hex ? 1.2 : 1.15;
  return least(plansFor(sheet, seen), (plan) => -plan.chance * loyalty(plan)) as Plan;
};
