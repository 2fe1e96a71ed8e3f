import { type Answer, plainText } from '../../../engine/index.ts';
import { least } from './dice.ts';
import { shouldFlee } from './fights.ts';
import { bestStep, daysBetween, gaitOf } from './routes.ts';
import type { Follower } from './sheet.ts';
import type { Habit, Turn, Wishes } from './turn.ts';

/** Marked places that pay, with the days of detour that each is worth. */
const PRIZES: [string, number][] = [
  ["captain's hoard", 5],
  ['hidden household', 3],
  ['chandler', 2],
  ['truffles', 2],
  ['obstruction', 2.5],
  ['in the ground', 2.5],
  ['harbour office', 1],
  ["mail's delivery", 3],
  ["salters' reward", 4],
  ['great oyster', 2],
  ['spawning ground', 5],
  ['buyer for the plague bill', 6],
  ['mudlark', 1],
];

/** The plan's next stop, or a prize that lies near enough to the way there. */
export function goalOf({ sheet, memory }: Turn): string {
  const goal = memory.plan.stops[0]?.hex ?? 'north';
  const { map, here } = sheet;
  if (memory.plan.way === 'north' || sheet.day > 55) return goal;
  const gait = gaitOf(sheet);
  const prize = sheet.lingering.find(({ label, hex }) => {
    const worth = PRIZES.find(([words]) => label.includes(words))?.[1];
    if (!hex || !worth || hex === here || here === goal) return false;
    const detour = daysBetween(map, gait, here, hex) + daysBetween(map, gait, hex, goal);
    return detour - daysBetween(map, gait, here, goal) < worth;
  });
  return prize?.hex ?? goal;
}

const isAtStop = ({ sheet, memory }: Turn): boolean => {
  const hex = memory.plan.stops[0]?.hex;
  return hex === sheet.here || hex === sheet.map.hex(sheet.here).region;
};

/** Strangers come only to a traveller's camp, so the wait for them is spent pacing the road. */
function pace({ sheet }: Turn, post: string): string | undefined {
  const { map, here } = sheet;
  const open = map.neighbours(here).filter((hex) => !sheet.isSettled(hex) && !sheet.banned.includes(hex));
  return least(open, (hex) => daysBetween(map, gaitOf(sheet), hex, post) + (map.road(here, hex) ? 0 : 2));
}

function whereTo(turn: Turn): Answer | undefined {
  const { sheet, options } = turn;
  const { map, here } = sheet;
  const [goal, gait] = [goalOf(turn), gaitOf(sheet)];
  const offered = (hex: string | undefined): number => (hex ? options.findIndex((option) => option.hex === hex) : -1);
  const waiting = turn.on('guest') && !sheet.follows('barefoot') && map.distance(here, goal) <= 1;
  if (turn.offers('Make camp') && (waiting || isAtStop(turn))) return turn.first(['Make camp']);
  if (waiting && offered(pace(turn, goal)) >= 0) return { choice: offered(pace(turn, goal)) };
  if (turn.memory.done.has('Fly')) return nearest(turn);
  const step = bestStep(map, gait, here, goal);
  const beyond = step === goal ? undefined : bestStep(map, gait, step, goal);
  const noStable = beyond && beyond !== goal && sheet.isSettled(beyond) && sheet.gold < sheet.mounts;
  const far = beyond && !noStable && map.distance(here, beyond) === 2;
  const choice = far && offered(beyond) >= 0 ? offered(beyond) : offered(step);
  return choice >= 0 ? { choice } : nearest(turn);
}

/** Of the hexes offered, the nearest to the goal. An option with no hex is to stay. */
export function nearest(turn: Turn): Answer {
  const { map, here } = turn.sheet;
  const [goal, gait] = [goalOf(turn), gaitOf(turn.sheet)];
  const flying = turn.request.section === 'r204h';
  const cost = (index: number): number => {
    const hex = turn.options[index]?.hex;
    if (!hex && flying) return 9999;
    const days = daysBetween(map, gait, hex ?? here, goal);
    return flying && goal !== 'north' ? map.distance(hex ?? here, goal) + days / 100 : days;
  };
  return { choice: least([...turn.options.keys()], cost) ?? 0 };
}

/** A follower who holds a rider back, or eats more than they are worth. */
function burden({ sheet, memory }: Turn): Follower | undefined {
  const onFoot = sheet.mounts > 0 && !sheet.rides && !sheet.follows('barefoot');
  if (!onFoot && sheet.size <= 4) return undefined;
  const needed = (name: string): boolean =>
    name.includes('barefoot') || (name.includes('Mirembe') && memory.plan.slack > 8);
  const spare = sheet.followers.filter(({ name, terms }) => !terms.includes('true love') && !needed(name));
  return least(spare, ({ skill }) => skill);
}

const toCache = ({ sheet, memory }: Turn): number =>
  memory.plan.stops[0]?.action === 'Make a cache' && sheet.here === memory.plan.stops[0].hex ? sheet.gold - 25 : 0;

function chores(turn: Turn): Wishes {
  const { sheet, memory } = turn;
  const wishes = [
    sheet.has('tar') && sheet.healable >= 4 && "Use the surgeon's tar",
    sheet.has('mussel') && sheet.count('Poisoned') > 0 && 'Use the mussel stone',
    sheet.keepsCustom !== turn.on('guest') && 'Think about the spare place',
    toCache(turn) > 0 && 'Make a cache',
  ].filter((chore) => chore && !memory.done.has(chore));
  return burden(turn) && !memory.done.has('Nothing more') ? [...wishes, 'Dismiss a follower'] : wishes;
}

function needsRest({ sheet, memory }: Turn): boolean {
  const { healable, vigour } = sheet;
  if (healable === 0 || sheet.map.hex(sheet.here).region === 'north') return false;
  const barren = ['desert', 'mountains'].includes(sheet.map.hex(sheet.here).terrain) && sheet.food < 4 * sheet.size;
  const losesHorse = sheet.isSettled() && sheet.gold < 2 * sheet.mounts;
  if (sheet.day > 66) return false;
  if (barren || losesHorse) return vigour <= 1;
  if (memory.plan.stops[0]?.hex === sheet.here && sheet.here === '0410' && sheet.gold < 40) return healable > 1;
  const safeToHuntTonight = vigour === 5 && sheet.food < sheet.size + (sheet.keepsCustom ? 2 : 0) && !sheet.isSettled();
  return (safeToHuntTonight && sheet.day < 60) || vigour <= (memory.plan.slack > 3 ? 4 : 3);
}

/** Horses are on offer one day in five, which pays only before a long walk. */
function shopsForHorse(turn: Turn): boolean {
  const { sheet, memory } = turn;
  return turn.wantsMount && sheet.gold >= 12 && memory.plan.days > 28 && (turn.on('tide') || turn.on('proof'));
}

const chooseAction: Habit = (turn) => {
  const { sheet, memory } = turn;
  const once = (wishes: Wishes): Answer | undefined => {
    const wish = wishes.find((each) => each && !memory.done.has(each) && turn.offers(each));
    if (wish && wish !== 'Dismiss a follower') memory.done.add(wish);
    return turn.first([wish]);
  };
  if (turn.asks('What needs doing')) return once([...chores(turn), 'Nothing more']) ?? ['Nothing more'];
  if (chores(turn).length > 0 && !memory.done.has('Nothing more') && turn.offers('See to')) return ['See to'];
  const action = isAtStop(turn) && memory.plan.stops[0]?.action;
  return (
    once([
      sheet.food < 3 * sheet.size && sheet.affords(3) && 'Buy food',
      sheet.affords(20) && 'Have your sword straightened',
      'Sell the bottle',
      action === 'Make an offering' && 'Lay a place with the spare spoon',
      'Sell Erratum',
    ]) ??
    turn.first([needsRest(turn) && 'Rest', action, shopsForHorse(turn) && 'Hire followers']) ??
    once([!sheet.rides && 'Catch the tide', 'Fly', 'Travel']) ?? ['Rest']
  );
};

const fight: Habit = (turn) => {
  const sparring = turn.sheet.foes.some(({ endurance }) => endurance === 30);
  if (sparring) return ['Strike'];
  if (shouldFlee(turn.sheet)) return [!turn.on('tide') && 'Uncork', 'Untie a knot', 'Flee', 'Uncork', 'Strike'];
  return [turn.sheet.wit >= 3 && 'Cut an air hose', 'Strike'];
};

export const DAY: Record<string, Habit> = {
  r201: (turn) => [burden(turn)?.name, 'Nobody'],
  r203a: chooseAction,
  r204: (turn) => {
    if (turn.offers('Ride on')) return [isAtStop(turn) ? 'Make camp' : 'Ride on'];
    const { map, here } = turn.sheet;
    const ways = turn.options.map(({ hex }) => hex as string);
    return { choice: Math.max(0, ways.indexOf(bestStep(map, gaitOf(turn.sheet), here, goalOf(turn), ways))) };
  },
  r204a: () => ['Ride'],
  r204h: whereTo,
  r206: () => ['Leave a helpless', 'Leave', 'Cache'],
  r213: nearest,
  r214a: (turn) => turn.amount(toCache(turn)) ?? { choices: [] },
  r220f: (turn) => [turn.fit && turn.sheet.foes.length <= 1 ? 'No' : 'Yes'],
  r220h: fight,
  r227: ({ options }) => ({
    choice: Math.max(
      0,
      options.findIndex(({ label }) => plainText(label) === 'You'),
    ),
  }),
  'press-on': nearest,
  waft: nearest,
  'by-river': nearest,
};
