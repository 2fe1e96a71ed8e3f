import { describe, expect, test } from 'vitest';
import { noNumbering } from '../../compiler/core/semantics/names/numbers-file.ts';
import { assignNumbers } from '../../compiler/edit/number/assign.ts';
import { numbersText } from '../../compiler/edit/number/numbers-text.ts';
import { Random } from '../../engine/random.ts';
import { diagnosticsOf, graphOf } from '../support/table.ts';

/** Rooms in a row, and for each sum a nook that only it leads to. A nook may set the next sum. */
function storyOf(rooms, sums) {
  const secrets = (id) => sums.map(([from, to, add]) => (from === id ? `:go[${to}]{secret add=${add}} ` : '')).join('');
  const section = (id, way) => `## ${id.replace('-', ' ')}\n\nDust lies thick. ${secrets(id)}\n\n${way}\n`;
  const room = (at) => section(`the-room-${at}`, at + 1 < rooms ? `:go[the-room-${at + 1}]` : '::end');
  return (
    [...Array(rooms).keys()].map(room).join('\n') + sums.map(([, to]) => section(to, ':go[the-room-1]')).join('\n')
  );
}

const deal = (story, old = {}, dealing = {}) => assignNumbers(graphOf(story), { ...noNumbering(), ...old }, dealing);
const upTo = (count) => Array.from({ length: count }, (_, at) => at + 1);
const sorted = ({ numbers }) => [...numbers.values()].sort((a, b) => a - b);

describe('turnto number, in a book with sums', () => {
  test.each(upTo(6))('keeps every sum true through shuffles and new sections (seed %i)', (seed) => {
    const random = new Random(`sums ${seed}`);
    const amounts = [11, -12, 14, -17, 20].map((amount) => amount * (random.between(0, 1) ? 1 : -1));
    const sums = [];
    for (const [at, add] of amounts.entries()) {
      const from =
        at % 2 === 1 && random.between(0, 1) ? `the-nook-${at - 1}` : `the-room-${random.between(1, 9) + 10 * at}`;
      sums.push([from, `the-nook-${at}`, add]);
    }
    const expectTrue = (numbering, rooms, some) => {
      const { numbers } = numbering;
      for (const [from, to, add] of some) expect(numbers.get(to) - numbers.get(from)).toBe(add);
      expect(sorted(numbering)).toEqual(upTo(rooms + some.length));
      expect(numbers.get('the-room-0')).toBe(1);
      for (const [, to] of some) expect(numbers.get(to)).toBeGreaterThan(10);
      return numbering;
    };
    const few = sums.slice(0, 4);
    const first = expectTrue(deal(storyOf(70, few), {}, { seed: `${seed}` }), 70, few);
    const longer = expectTrue(deal(storyOf(75, few), first), 75, few);
    for (const [id, number] of first.numbers) expect(longer.numbers.get(id)).toBe(number);

    const story = storyOf(75, sums);
    const more = expectTrue(deal(story, longer), 75, sums);
    // At most the section that sets the new secret, and the two whose numbers they take.
    expect([...longer.numbers].filter(([id, number]) => more.numbers.get(id) !== number).length).toBeLessThan(4);
    const shuffled = expectTrue(deal(story, more, { fresh: true, seed: 'again' }), 75, sums);
    expect(diagnosticsOf(story, '', { 'numbers.yaml': numbersText(shuffled) })).toEqual([]);
  });

  const SHORT = storyOf(3, [['the-room-1', 'nook', 20]]);

  test('a book too short for the sum gets a gap, and a section that was named gets a number', () => {
    const { numbers, named } = deal(SHORT, { named: new Set(['nook']) });
    expect(Object.fromEntries(numbers)).toEqual({ 'the-room-0': 1, 'the-room-1': 2, 'the-room-2': 3, nook: 22 });
    expect(named.size).toBe(0);
  });

  test('the start gives up 1 if it must be subtracted from', () => {
    const { numbers } = deal(storyOf(3, [['the-room-0', 'nook', -2]]));
    expect(numbers.get('the-room-0') - numbers.get('nook')).toBe(2);
  });

  const pinned = (pins) => ({ pinned: new Map(Object.entries(pins)) });

  test('a pin at either end settles the other', () => {
    expect(deal(SHORT, pinned({ nook: 50 })).numbers.get('the-room-1')).toBe(30);
    expect(deal(SHORT, pinned({ 'the-room-1': 50 })).numbers.get('nook')).toBe(70);
  });

  test.each([
    [{ 'the-room-1': 3, nook: 24 }, '"nook" to be 23, but it is fixed at 24'],
    [{ 'the-room-1': 3, 'the-room-2': 23 }, '"nook" to be 23, but "the-room-2" is'],
    [{ nook: 8 }, '"the-room-1" to be -12, but there is no such number'],
  ])('pins that forbid the sum are refused: %j', (pins, expected) => {
    expect(() => deal(SHORT, pinned(pins))).toThrow(expected);
  });

  test("a riddle's word is not turned into a number", () => {
    const story = '## Door\n\n:go[Moon]{secret}\n\n## Moon\n\n:go[Nook]{secret add=5}\n\n## Nook\n\n::end';
    expect(() => deal(story)).toThrow('its name is the answer to a riddle');
  });
});

test.each(upTo(4))(
  'what lies behind a riddle is not dealt an early number, nor its section a neighbour (%i)',
  (seed) => {
    const behind = '## Safe\n\n:go[Box]\n\n## Box\n\n:go[Gem]\n\n## Gem\n\n::end';
    const story = `${storyOf(22, []).replace(':go[the-room-5]', ':go[Safe]{secret} :go[the-room-5]')}\n${behind}`;
    const { numbers } = deal(story, { pinned: new Map([['safe', 15]]) }, { seed: `${seed}` });
    expect(Math.min(numbers.get('box'), numbers.get('gem'))).toBeGreaterThan(11);
    expect([14, 16]).not.toContain(numbers.get('the-room-4'));
  },
);
