import { bestPlay } from '../../compiler/analysis/solve/best-play.ts';
import { answersTo, throwsOf } from '../../compiler/analysis/solve/moves.ts';
import { closureOf } from '../../compiler/core/flow/components.ts';
import { advance, Rulebook, startPosition } from '../../compiler/index.ts';
import { plainText } from '../../engine/words.ts';

/** Plays every move with all of its text, and forgets nothing. Gives nothing past `most` states. */
export function solveUnreduced(graph, most: number) {
  const book = new Rulebook(graph);
  const states = [{ next: [] }, { next: [] }];
  const waiting = [];
  const numbers = new Map();
  const endings = new Set();
  const moves = [];

  function play(from, position, answer) {
    const passed = [];
    const { request } = advance(book, position, answer, {
      entered: (section) => passed.push(`section ${section}`),
      stored: (name, value) => {
        if (!position.starting && (value === true || Array.isArray(value)))
          passed.push(...[value].flat().map((member) => `${name} ${member}`));
      },
    });
    let to = Number(request.ending?.outcome === 'win');
    if (request.kind === 'over') endings.add(`${request.ending.outcome} ${request.ending.section}`);
    else {
      const text = JSON.stringify({
        ...position,
        visited: Object.fromEntries(Object.entries(position.visited).sort()),
      });
      if (!numbers.has(text)) {
        numbers.set(text, states.push({ next: [] }) - 1);
        waiting.push([numbers.get(text), text, request]);
      }
      to = numbers.get(text);
    }
    moves.push({ from, to, passed });
    return to;
  }

  const start = play(-1, startPosition(book));
  const questions = [];
  for (const [index, text, request] of waiting) {
    if (states.length > most) return undefined;
    if (request.kind === 'roll') {
      const chances = new Map();
      for (const { faces, chance } of throwsOf(request.dice)) {
        const position = JSON.parse(text);
        position.dice.push(faces);
        const to = play(index, position);
        chances.set(to, (chances.get(to) ?? 0) + chance);
      }
      states[index] = { next: [...chances.keys()], chances: [...chances.values()] };
    } else {
      const answers = [...answersTo(request, () => [])];
      states[index] = { next: answers.map((answer) => play(index, JSON.parse(text), answer)) };
      if (answers.length > 1) questions.push({ index, request, answers });
    }
  }

  const { wins } = bestPlay(states);
  const hopes = new Map();
  for (const { index, request, answers } of questions.filter(({ index }) => wins[index] > 0)) {
    for (const [place, { choice, action, number }] of answers.entries()) {
      const label = number ?? plainText((request.options?.[choice] ?? request.actions[action]).label).trim();
      const key = `${request.section} ${label}`;
      hopes.set(key, [...(hopes.get(key) ?? []), wins[states[index].next[place]] > 0]);
    }
  }
  const out = new Map();
  for (const move of moves) out.set(move.from, [...(out.get(move.from) ?? []), move]);
  const winsWithout = (milestone) =>
    closureOf([-1], (from) =>
      (out.get(from) ?? []).flatMap(({ to, passed }) => (passed.includes(milestone) ? [] : [to])),
    ).has(1);
  return {
    win: wins[start],
    endings,
    needs:
      wins[start] > 0 ? [...new Set(moves.flatMap(({ passed }) => passed))].filter((one) => !winsWithout(one)) : [],
    fatal: [...hopes].flatMap(([key, all]) => (all.includes(false) ? [`${key} ${!all.includes(true)}`] : [])),
  };
}
