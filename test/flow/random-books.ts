import { analyse } from '../../compiler/core/compile.ts';
import { isQuestion, plainText, Random, Rulebook, startPosition, step } from '../../compiler/index.ts';
import { filesOf } from '../support/table.ts';

const STATE = 'state: { a: false, b: d2 == 1, n: { start: 1, min: 0, max: 3 } }';
const TESTS = ['a', 'not a', 'b', 'not b', 'n > 1', 'n == 0', 'n <= 1', 'a and n > 0', 'b or n == 3', 'a == b'];
const CHANGES = ['a = true', 'a = false', 'b = not b', 'n += 1', 'n -= 1', 'n = 0', 'n = d2', 'a = b', 'n += d2'];

/** Four sections of story, and three that they may call. Each link has a line and a label of its own. */
function storyFor(seed, withAction) {
  const random = new Random(seed);
  const any = (items) => items[random.between(0, items.length - 1)];
  let links = 0;
  const link = () =>
    `:go[L${links++}]{to=${any([1, 2, 3, 4, 5])}${any(['', ` if="${any(TESTS)}"`, ` if="${any(TESTS)}" do="${any(CHANGES)}"`])}}`;
  const change = () => `::set[${any(CHANGES)}]`;
  const simple = () => any([link, link, change])();
  const block = () =>
    any([
      link,
      link,
      change,
      () => `::call[${any(['aside', 'toss', 'errand(n)'])}]`,
      () => `::call[toss]\n\n- yes: ${simple()}\n- no: ${simple()}`,
      () => '::roll{table=luck}',
      () => `:::if[${any(TESTS)}]\n${simple()}\n:::`,
      () => `:::if[${any(TESTS)}]\n${simple()}\n::else\n${simple()}\n:::`,
      () => `:::if[${any(TESTS)}]\n::go[5]\n:::`,
      () => `::roll[d2]\n\n- 1: ${simple()}\n- 2: ${simple()}`,
    ])();
  const sections = [1, 2, 3, 4].map(
    (id) => `## ${id}\n\n${Array.from({ length: random.between(2, 4) }, block).join('\n\n')}`,
  );
  const maybe = (text) => any([text, `:::if[${any(TESTS)}]\n${text}\n:::`]);
  const story = [
    ...sections,
    '## 5\n::end',
    `## Aside\n${maybe(change())}\n${maybe(change())}\n::return`,
    `## Toss\n::gives[flag]\n::roll[d2]\n\n- 1: ${change()}\n- 2: ::return[${any(TESTS)}]\n\n${maybe('::call[aside]')}\n::return[true]`,
    `## Errand\n::takes[k: number]\n${change()}\n${maybe('::set[n = k]')}\n${maybe('::go[aside]')}\n::return`,
  ].join('\n\n');
  const row = (roll) => `{ roll: ${roll}${any(['', `, do: ${any(CHANGES)}`, ', do: call aside'])} }`;
  const action = withAction
    ? `\n\n## Rule\n:::anytime[Act]{always if="${any(TESTS)}"}\n${change()}\n${any(['', '', change(), '::call[aside]', '::go[2]'])}\n:::`
    : '';
  return [story + action, { 'tables/luck.yaml': `dice: d2\nrows: [${row(1)}, ${row(2)}]` }];
}

/** Plays every game that there is, with the engine alone. */
function playAll(graph) {
  const book = new Rulebook(graph);
  const [stuck, taken, seen] = [new Set(), new Set(), new Set()];
  const work = [step(book, startPosition(book))];
  for (const { position, request } of work) {
    const key = JSON.stringify({ ...position, visited: 0 });
    if (seen.has(key)) continue;
    seen.add(key);
    if (request.kind === 'over' && request.ending.outcome === 'stuck') stuck.add(request.ending.section);
    if (request.kind === 'roll') work.push(...[1, 2].map((face) => step(book, position, { faces: [face] })));
    if (request.actions) work.push(step(book, position, { action: 0 }));
    for (const [choice, { open, label, role }] of isQuestion(request) ? request.options.entries() : []) {
      if (!open || role === 'giveUp') continue;
      taken.add(plainText(label));
      work.push(step(book, position, { choice }));
    }
  }
  return { stuck, taken };
}

/** Where what `check` says of a random book differs from what happens in play. */
export function disagreements(seed, withAction = false) {
  const [story, tables] = storyFor(seed, withAction);
  const { graph, diagnostics } = analyse(filesOf(story, STATE, tables));
  const { stuck, taken } = playAll(graph);
  const lines = (...codes) => diagnostics.all.filter(({ code }) => codes.includes(code)).map(({ source }) => source);
  const warned = lines('dead-end', 'may-be-stuck');
  return [
    ...[...stuck].filter((id) => !warned.includes(`## ${id}`)).map((id) => `${id} gets stuck, with no warning`),
    ...lines('never-offered')
      .filter((line) => taken.has(/L\d+/.exec(line)?.[0]))
      .map((line) => `${line} is offered after all`),
  ].map((fault) => `${fault}, in book ${seed}:\n${story}`);
}
