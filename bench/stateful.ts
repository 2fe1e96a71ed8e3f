import { type Files, prose } from './formats.ts';
import type { Passage } from './story.ts';

// The same story with what real books have: values, guarded links, conditional text, calls and tables.

const FLAGS = Array.from({ length: 20 }, (_, index) => `clue_${index}`);
const TABLES = [0, 1, 2, 3, 4];
const ROWS = [1, 2, 3, 4, 5, 6];

const flagOf = (number: number): string => FLAGS[number % FLAGS.length] ?? '';
/** Early on, nothing has been found yet. */
const guardOf = (number: number): string =>
  number < 100 ? 'wounds < 9' : number % 2 ? flagOf(number) : `gold >= ${1 + (number % 5)}`;
const textOf = ({ paragraphs }: Passage): string[] => paragraphs.map((one) => prose(one));

/** What a passage does beside its text, in one tool's words. */
interface Steps {
  find(flag: string): string;
  earn: string;
  recall(flag: string): string;
  fight(strength: number): string;
  roll(table: number): string;
}

const stepsOf = ({ number }: Passage, steps: Steps): string[] =>
  [
    number % 3 === 0 && steps.find(flagOf(number)),
    number % 4 === 0 && steps.earn,
    number % 5 === 0 && steps.recall(flagOf(number / 5)),
    number % 8 === 0 && steps.fight(4 + (number % 5)),
    number % 10 === 0 && steps.roll((number / 10) % TABLES.length),
  ].filter((step) => step !== false);

export function statefulBook(story: Passage[]): Files {
  const steps: Steps = {
    find: (flag) => `You find something. :set[${flag} = true]`,
    earn: 'A coin lies here. :set[gold += 1]',
    recall: (flag) => `:::if[${flag}]\nYou have seen this before.\n:::`,
    fight: (strength) => `::call[fight(${strength})]`,
    roll: (table) => `::roll{table=weather-${table}}`,
  };
  const sections = story.map((passage) => {
    const { number, links } = passage;
    const ways = links.map(
      ({ label, to }, index) => `- ${label}: turn to :go[${to}]${index === 2 ? `{if="${guardOf(number)}"}` : ''}.`,
    );
    const blocks = [...textOf(passage), ...stepsOf(passage, steps), ways.join('\n') || '::end[win]'];
    return `## ${number}\n\n${blocks.join('\n\n')}\n\n`;
  });
  const fight =
    '## Fight\n\n::takes[strength: number]\n\n::roll[2d6 >= strength]\n\n- yes: You win.\n- no: You are hurt. :set[wounds += 1]\n\n::return\n';
  const table = `dice: d6\nrows:\n${ROWS.map((roll) => `  - { roll: ${roll}, text: The wind turns., do: gold += ${roll} }\n`).join('')}`;
  return {
    'book.yaml': `title: Bench\nstate:\n  gold: 0\n  wounds: 0\n${FLAGS.map((flag) => `  ${flag}: false\n`).join('')}`,
    'sections/story.md': sections.join('') + fight,
    ...Object.fromEntries(TABLES.map((index) => [`tables/weather-${index}.yaml`, table])),
  };
}

export function statefulInk(story: Passage[]): Files {
  const steps: Steps = {
    find: (flag) => `You find something.\n~ ${flag} = true`,
    earn: 'A coin lies here.\n~ gold += 1',
    recall: (flag) => `{${flag}: You have seen this before.}`,
    fight: (strength) => `-> fight(${strength}) ->`,
    roll: (table) => `-> weather_${table} ->`,
  };
  const knots = story.map((passage) => {
    const { number, links } = passage;
    const ways = links.map(
      ({ label, to }, index) => `+ ${index === 2 ? `{${guardOf(number)}} ` : ''}[${label}] -> s${to}`,
    );
    return [`=== s${number} ===`, ...textOf(passage), ...stepsOf(passage, steps), ways.join('\n') || '-> END'];
  });
  const fight =
    '=== fight(strength) ===\n{RANDOM(1, 6) + RANDOM(1, 6) >= strength:\nYou win.\n- else:\nYou are hurt.\n~ wounds += 1\n}\n->->';
  const tables = TABLES.map(
    (index) =>
      `=== weather_${index} ===\n{RANDOM(1, 6):\n${ROWS.map((roll) => `- ${roll}: The wind turns.\n~ gold += ${roll}\n`).join('')}}\n->->`,
  );
  const values = ['VAR gold = 0', 'VAR wounds = 0', ...FLAGS.map((flag) => `VAR ${flag} = false`)];
  return { 'main.ink': [...values, '-> s1', ...knots.flat(), fight, ...tables, ''].join('\n') };
}
