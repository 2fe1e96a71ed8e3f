// A book of fights for `solve`, and a plain program that solves that one book.

export interface Foe {
  skill: number;
  stamina: number;
}

const MEALS = 2;
const MEAL = 4;

/** Each is a little harder than the last. */
export const foesOf = (count: number): Foe[] =>
  Array.from({ length: count }, (_, index) => ({ skill: 6 + (index >> 1), stamina: 6 + ((index * 5) % 9) }));

const DUEL = `## duel

\`\`\`rule
while foe_stamina > 0:
  let lead = roll 2d6 + skill - 2d6 - foe_skill
  if lead > 0:
    let harm = 2
    if luck >= 2 and foe_stamina > 2:
      choose:
        option "Strike": harm = 2
        option "Strike with luck":
          harm = if(2d6 <= luck, 4, 1)
          luck -= 1
    foe_stamina -= harm
  else if lead < 0:
    let wound = 2
    if luck >= 2:
      choose:
        option "Stand": wound = 2
        option "Dodge with luck":
          wound = if(2d6 <= luck, 1, 3)
          luck -= 1
    stamina -= wound
return
\`\`\`

## fallen

::end[loss]
`;

const OWN_RULES = `state:
  skill: d6 + 6
  full: 2d6 + 12
  stamina: { start: full, min: 0, max: full, at-min: fallen }
  luck: d6 + 6
  meals: ${MEALS}
  foe_skill: 0
  foe_stamina: { start: 0, min: 0 }
`;

/** The same game either way: with its own rules in plain numbers, or with the `classic` library's, which use entities. */
export function duelsBook(foes: Foe[], rules: 'own' | 'classic'): Record<string, string> {
  const rounds = foes.map(({ skill, stamina }, index) => {
    const [here, next] = [`duel-${index + 1}`, `duel-${index + 2}`];
    if (rules === 'classic')
      return `## ${here}\n\nA challenger steps up.\n\n::fight[Challenger]{skill=${skill} stamina=${stamina}}\n\n:go[${next}]\n\n`;
    const meal = `- :go[Eat]{to=after-${here} if="meals > 0" do="meals -= 1; stamina += ${MEAL}"}`;
    const duel = `:set[foe_skill = ${skill}; foe_stamina = ${stamina}]\n\n::call[duel]\n\n::go[after-${here}]`;
    return `## ${here}\n\n${duel}\n\n## after-${here}\n\n${meal}\n- :go[Next]{to=${next}}\n\n`;
  });
  const settings = `use: [classic]\nclassic: { provisions: ${MEALS}, meal: ${MEAL}, potion: false }\n`;
  return {
    'book.yaml': `title: Duels\n${rules === 'own' ? OWN_RULES : settings}`,
    'sections/duels.md': `${rounds.join('')}## duel-${foes.length + 1}\n\n::end[win]\n\n${rules === 'own' ? DUEL : ''}`,
  };
}

const range = (from: number, to: number): number[] => Array.from({ length: to - from + 1 }, (_, index) => from + index);
const TOTALS = range(2, 12);
const chanceOf = (total: number): number => (6 - Math.abs(total - 7)) / 36;
const sum = (numbers: number[]): number => numbers.reduce((a, b) => a + b, 0);
const atMost = (most: number): number => sum(TOTALS.filter((total) => total <= most).map(chanceOf));
const LUCKY = range(0, 12).map(atMost);

/** The chance of winning for each luck, by recursion with a memo. A tied round changes nothing, so it is left out. */
function winsOf(foes: Foe[], skill: number, full: number): number[] {
  const strikes = foes.map((foe) => {
    const beats = (edge: number): number => sum(TOTALS.map((total) => chanceOf(total) * atMost(total + edge - 1)));
    return beats(skill - foe.skill) / (beats(skill - foe.skill) + beats(foe.skill - skill));
  });
  const memo = new Map<number, number>();

  function rested(duel: number, stamina: number, luck: number, meals: number): number {
    const foe = foes[duel];
    if (!foe) return 1;
    const now = win(duel, foe.stamina, stamina, luck, meals);
    return meals > 0 ? Math.max(now, rested(duel, Math.min(full, stamina + MEAL), luck, meals - 1)) : now;
  }

  function win(duel: number, foe: number, stamina: number, luck: number, meals: number): number {
    if (stamina <= 0) return 0;
    if (foe <= 0) return rested(duel + 1, stamina, luck, meals);
    const key = (((duel * 32 + foe) * 32 + stamina) * 16 + luck) * 4 + meals;
    const known = memo.get(key);
    if (known !== undefined) return known;
    const [lucky = 0, strike = 0] = [LUCKY[luck], strikes[duel]];
    const hit = (harm: number, spent: number): number => win(duel, foe - harm, stamina, luck - spent, meals);
    const hurt = (harm: number, spent: number): number => win(duel, foe, stamina - harm, luck - spent, meals);
    const striking = Math.max(hit(2, 0), luck >= 2 && foe > 2 ? lucky * hit(4, 1) + (1 - lucky) * hit(1, 1) : 0);
    const struck = Math.max(hurt(2, 0), luck >= 2 ? lucky * hurt(1, 1) + (1 - lucky) * hurt(3, 1) : 0);
    const chance = strike * striking + (1 - strike) * struck;
    memo.set(key, chance);
    return chance;
  }

  return range(7, 12).map((luck) => rested(0, full, luck, MEALS));
}

export const chanceOfWinning = (foes: Foe[]): number =>
  sum(range(7, 12).flatMap((skill) => TOTALS.map((total) => chanceOf(total) * sum(winsOf(foes, skill, total + 12))))) /
  36;
