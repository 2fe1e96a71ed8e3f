import { expect } from 'vitest';
import {
  type Answer,
  advance,
  compileFiles,
  type Entry,
  type Graph,
  isQuestion,
  type Position,
  plainText,
  type Request,
  Rulebook,
  secretChoice,
  startPosition,
} from '../../compiler/index.ts';
import { blocksText, journalText } from '../../compiler/output/text/journal.ts';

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

/** A game whose every die comes from the list. When that runs out, it waits for more. */
export class Table {
  readonly book: Rulebook;
  readonly position: Position;
  readonly journal: Entry[] = [];
  request!: Request;

  constructor(
    graph: Graph,
    readonly dice: number[] = [],
  ) {
    this.book = new Rulebook(graph);
    this.position = startPosition(this.book);
    this.answer(undefined);
  }

  roll(...faces: number[]) {
    this.dice.push(...faces);
    return this.answer(undefined);
  }

  answer(answer: Answer | undefined) {
    const { request, entries } = advance(this.book, this.position, answer, {
      roll: ({ count }) => (this.dice.length >= count ? this.dice.splice(0, count) : undefined),
    });
    this.request = request;
    this.journal.push(...entries);
    return this;
  }

  choose(words: string) {
    const choice = this.options.findIndex(({ label, secret }) => !secret && plainText(label).includes(words));
    return this.answer({ choice });
  }

  type(words: string) {
    return this.answer(secretChoice(this.request, words) ?? { choice: -1 });
  }

  get options() {
    const { request } = this;
    return isQuestion(request) && request.kind !== 'number' ? request.options : [];
  }

  /** The choices that a player can see and take. */
  get open() {
    return this.options.filter(({ open, secret }) => open && !secret).map(({ label }) => plainText(label));
  }

  get values() {
    return this.position.values;
  }

  get text() {
    return journalText(this.journal.filter(({ kind }) => kind === 'text' || kind === 'note'));
  }

  get path() {
    return this.journal.flatMap((entry) => (entry.kind === 'section' ? [entry.id] : []));
  }

  get outcome() {
    const { request } = this;
    return request.kind === 'over' ? request.ending.outcome : request.kind;
  }
}

export const playOf = (story: string, yaml = '', dice: number[] = [], more: Record<string, string> = {}) =>
  new Table(graphOf(story, yaml, more), dice);
