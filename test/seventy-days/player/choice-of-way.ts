import { least } from './dice.ts';
import { NEWS, repeating } from './one-action.ts';
import { daysBetween, gaitOf } from './routes.ts';
import type { Sheet } from './sheet.ts';
import { type Plan, plansFor, type Strategy } from './ways.ts';

const GOLD_A_DAY = 9;

/** The chance of making up the back pay from whatever the news puts in one's way. */
function chanceOfFortune(sheet: Sheet): number {
  const wealth = sheet.caches.reduce((sum, { gold }) => sum + gold, sheet.gold);
  const daysFree = 68 - sheet.day - daysBetween(sheet.map, gaitOf(sheet), sheet.here, 'north');
  return daysFree <= 0 ? 0 : 0.2 / (1 + Math.exp(((500 - wealth) / GOLD_A_DAY - daysFree) / 9));
}

/** An errand finished too late for the throne still earns a purse and a skate, which may pay the Hundred. */
function withConsolation(plan: Plan, { day }: Sheet): Plan {
  if (plan.way !== 'army' && plan.way !== 'tide') return plan;
  return { ...plan, chance: Math.max(plan.chance, 0.05 / (1 + Math.exp((day + plan.days - 58) / 3))) };
}

/** Takes the likeliest way to win, and needs a clearly better one to change its mind. */
export function likeliestWay(): Strategy {
  const seekFortune = repeating(NEWS);
  return (sheet, seen, before) => {
    const plans = plansFor(sheet, seen).map((plan) => withConsolation(plan, sheet));
    const loyalty = ({ way, stops }: Plan): number =>
      way !== before?.way ? 1 : stops[0]?.hex === before.stops[0]?.hex ? 1.3 : 1.25;
    const best = least(plans, (plan) => -plan.chance * loyalty(plan)) as Plan;
    const fortune = chanceOfFortune(sheet) * (before?.way === NEWS.action ? 1.5 : 1);
    return best.chance * loyalty(best) >= fortune ? best : seekFortune(sheet, seen, before);
  };
}
