import { meanOf } from './dice.ts';
import type { Fighter, Sheet } from './sheet.ts';

/** The table of strikes (r220c), from a total of -1 up to 20. */
const WOUNDS = [1, 0, 0, 0, 1, 0, 1, 0, 0, 1, 0, 2, 1, 2, 2, 3, 0, 5, 2, 5, 5, 6];
const LOWEST_EDGE = -14;
const BY_EDGE = Array.from({ length: 30 }, (_, index) =>
  meanOf((total) => WOUNDS[Math.min(20, total + index + LOWEST_EDGE) + 1] ?? 0),
);

const isSerious = ({ wounds, endurance }: Fighter): boolean => wounds * 2 >= endurance;
const stands = ({ wounds, endurance }: Fighter): boolean => wounds < endurance - 1;

function meanBlow(striker: Fighter, target: Fighter): number {
  const hindered = Number(striker.wounds >= 1) + Number(isSerious(striker));
  return BY_EDGE[striker.skill - target.skill - hindered + (isSerious(target) ? 2 : 0) - LOWEST_EDGE] ?? 0;
}

function exchange(strikers: Fighter[], targets: Fighter[]): void {
  for (const [place, striker] of strikers.entries()) {
    const target = targets[place % targets.length] as Fighter;
    target.wounds += meanBlow(striker, target);
  }
}

/** The wounds that the hero can expect in fighting it out, if every strike deals its mean. */
export function tollOf(sheet: Sheet, foes: Fighter[]): number {
  const hero = { ...sheet.hero };
  let ours = [hero, ...sheet.followers.filter(stands).map((follower) => ({ ...follower }))];
  let theirs = foes.filter(stands).map((foe) => ({ ...foe }));
  for (let round = 0; round < 30 && theirs.length > 0 && stands(hero); round++) {
    exchange(ours, theirs);
    theirs = theirs.filter(stands);
    exchange(theirs, ours);
    ours = ours.filter(stands);
  }
  return hero.wounds - sheet.hero.wounds;
}

/** The margin is in wounds, for worse dice than the mean and for the rounds that it takes to get away. */
export function canBeat(sheet: Sheet, many: number, skill: number, endurance: number, margin: number): boolean {
  const foes = Array.from({ length: many }, () => ({ name: '', skill, endurance, wounds: 0 }));
  return tollOf(sheet, foes) * 1.3 + margin <= sheet.vigour;
}

/** Running takes a round of blows on average, so a fight that is nearly won is better finished. */
export function shouldFlee(sheet: Sheet): boolean {
  const foes = sheet.foes.filter(stands);
  const toll = tollOf(sheet, foes);
  const parting = foes.reduce((sum, foe) => sum + meanBlow(foe, sheet.hero), 0) / sheet.size;
  const nearTheEnd = sheet.vigour <= 1.5 + parting && toll > parting * 1.2;
  return nearTheEnd || toll > sheet.vigour - 0.5;
}
