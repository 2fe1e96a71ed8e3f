import { expect } from 'vitest';
import { compileFiles, Game, type Graph, isQuestion, plainText, secretChoice } from '../../compiler/index.ts';
import { blocksText, journalText } from '../../compiler/terminal/journal.ts';

/** A book of one Markdown file. `yaml` is added to book.yaml. */
export const filesOf = (story: string, yaml = '', more: Record<string, string> = {}) => ({
  'book.yaml': `title: Test\n${yaml}`,
  'sections/story.md': story,
  ...more,
});

export const diagnosticsOf = (...book: Parameters<typeof filesOf>) => compileFiles(filesOf(...book)).diagnostics;

export const errorsOf = (...book: Parameters<typeof filesOf>) =>
  diagnosticsOf(...book).filter(({ severity }) => severity === 'error');

export const codesOf = (...book: Parameters<typeof filesOf>) => errorsOf(...book).map(({ code }) => code);

export function graphOf(...book: Parameters<typeof filesOf>): Graph {
  const { graph, diagnostics } = compileFiles(filesOf(...book));
  expect(diagnostics.filter(({ severity }) => severity === 'error')).toEqual([]);
  return graph as Graph;
}

/** A section as the booklet and the static page word it. */
export const printOf = (graph: Graph, id = graph.start) =>
  blocksText(graph.sections.find((section) => section.id === id)?.body ?? [], graph);

/** A game played with real dice: every face comes from the list. */
export class Table {
  readonly game: Game;

  constructor(
    readonly graph: Graph,
    readonly dice: number[] = [],
  ) {
    this.game = Game.start(graph, { seed: '', ownDice: true });
    this.roll();
  }

  roll(...faces: number[]) {
    this.dice.push(...faces);
    for (let { request } = this.game; request.kind === 'roll' && this.dice.length >= request.dice.count; { request } = this.game) {
      this.game.answer({ faces: this.dice.splice(0, request.dice.count) });
    }
    return this;
  }

  answer(answer: Parameters<Game['answer']>[0]) {
    this.game.answer(answer);
    return this.roll();
  }

  choose(words: string) {
    const choice = this.options.findIndex(({ label, secret }) => !secret && plainText(label).includes(words));
    return this.answer({ choice });
  }

  type(words: string) {
    return this.answer(secretChoice(this.game.request, words) ?? { choice: -1 });
  }

  get options() {
    const { request } = this.game;
    return isQuestion(request) && request.kind !== 'number' ? request.options : [];
  }

  /** The choices that a player can see and take. */
  get open() {
    return this.options.filter(({ open, secret }) => open && !secret).map(({ label }) => plainText(label));
  }

  get values() {
    return this.game.position.values;
  }

  get text() {
    return journalText(this.game.journal.filter(({ kind }) => kind === 'text' || kind === 'note'));
  }

  get path() {
    return this.game.journal.flatMap((entry) => (entry.kind === 'section' ? [entry.id] : []));
  }

  get outcome() {
    const { request } = this.game;
    return request.kind === 'over' ? request.ending.outcome : request.kind;
  }
}

export const playOf = (story: string, yaml = '', dice: number[] = [], more: Record<string, string> = {}) =>
  new Table(graphOf(story, yaml, more), dice);
