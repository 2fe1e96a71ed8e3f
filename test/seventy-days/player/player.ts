import type { Answer, Policy } from '../../../engine/index.ts';
import { DAY } from './day.ts';
import { INDOORS } from './indoors.ts';
import { MEETINGS } from './meetings.ts';
import { QUESTS } from './quests.ts';
import { type Habit, type Memory, Turn } from './turn.ts';
import { UPKEEP } from './upkeep.ts';
import type { Strategy } from './ways.ts';
import { WILDS } from './wilds.ts';

const HABITS: Record<string, Habit> = { ...DAY, ...UPKEEP, ...QUESTS, ...MEETINGS, ...WILDS, ...INDOORS };

/** The sections whose questions are about where to go, and so deserve a fresh plan. */
const CROSSROADS = new Set(['r203a', 'r204h', 'press-on', 'waft', 'e031', 'e170a', 'e195']);
const BUSINESS = new Set(['e148', 'e176a']);

/** An event's last option is nearly always the way to leave it alone. */
function fallBack({ request, options }: Turn): Answer {
  if (request.usual) return request.usual;
  if (request.kind === 'number') return { number: request.min };
  if (request.kind === 'several') return { choices: [...options.keys()].slice(0, request.min) };
  return { choice: options.findLastIndex(({ open }) => open) };
}

/** A player who has read the book. The strategy says where to go and why; all else is the same for every strategy. */
export const playerWith =
  (strategy: () => Strategy): Policy =>
  () => {
    const plan = strategy();
    const memory: Memory = {
      plan: { way: '', stops: [], days: 0, slack: 0, chance: 0 },
      seen: new Set(),
      done: new Set(),
      business: false,
      day: 0,
    };
    return (view) => {
      const { section } = view.request;
      const turn = new Turn(view, memory);
      for (const entry of view.news) if (entry.kind === 'section') memory.seen.add(entry.id);
      if (section.startsWith('e')) memory.business = BUSINESS.has(section);
      if (CROSSROADS.has(section)) memory.plan = plan(turn.sheet, memory.seen, memory.plan);
      if (section === 'r203a' && turn.sheet.day !== memory.day) {
        memory.day = turn.sheet.day;
        memory.done.clear();
      }
      const reply = HABITS[section]?.(turn);
      const wished = Array.isArray(reply) && view.request.kind === 'choice' ? turn.first(reply) : undefined;
      return (Array.isArray(reply) ? wished : reply) ?? fallBack(turn);
    };
  };
