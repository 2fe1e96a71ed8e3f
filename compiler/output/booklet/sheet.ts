import { notationOf } from '../../../engine/dice.ts';
import { capitalise } from '../../../engine/words.ts';
import type { Expr } from '../../../schema/expression.ts';
import type { Graph, StateValue, View, ViewFigure } from '../../../schema/graph.ts';
import type { SheetBox, SheetPanel } from '../../../schema/paper-sheet.ts';
import type { Inline } from '../../../schema/prose.ts';
import type { Type } from '../../../schema/value.ts';
import { phraseIn, type Word, wayTo, wordIn } from './phrases.ts';

const SIGNS: Record<string, string> = { '+': '+', '-': '−', '*': '×', '/': '÷' };
/** A longer track would fill pages, so it becomes a box to write in. */
const LONGEST_TRACK = 400;

const sheetOf = (graph: Graph): View[] => graph.sheet ?? graph.views;

/** Lays the book's views out as a blank form, with what each value starts as and what its limits mean. */
class Sheet {
  private readonly state: Map<string, StateValue>;

  constructor(private readonly graph: Graph) {
    this.state = new Map(graph.state.map((value) => [value.name, value]));
  }

  panels(view: View): SheetPanel[] {
    const panel = { type: 'panel', title: view.title } as const;
    switch (view.type) {
      case 'figures': {
        const isFlag = ({ value }: ViewFigure): boolean => this.valueOf(value)?.type.kind === 'flag';
        const boxes = view.figures.filter((figure) => !isFlag(figure)).map((figure) => this.box(figure));
        return [{ ...panel, form: 'boxes', boxes, ticks: view.figures.filter(isFlag).map((flag) => this.box(flag)) }];
      }
      case 'track': {
        const length = Math.abs(view.to - view.from) + 1;
        const box = this.box({ label: view.title, value: view.value }, [view.from, view.to].map(String));
        if (length > LONGEST_TRACK) return [{ ...panel, form: 'boxes', boxes: [box], ticks: [] }];
        const marks = Array.from({ length }, (_, at) => String(view.from + at * Math.sign(view.to - view.from)));
        const group = view.group ?? Math.min(length, 10);
        const across = group > 20 ? 20 : group * Math.max(1, Math.floor(Math.min(length, 14) / group));
        return [{ ...panel, form: 'track', marks, across, note: box.note }];
      }
      case 'list':
        return [this.lines(view.title, view.columns, view.lines ?? 6, this.startersOf(view.list))];
      case 'sides': {
        // A side that has a list of its own on the sheet needs no second one.
        const listed = sheetOf(this.graph).flatMap((other) =>
          other.type === 'list' ? JSON.stringify(other.list) : [],
        );
        const sides = view.sides.filter(({ list }) => !listed.includes(JSON.stringify(list)));
        return sides.map(({ title }) => this.lines(`${view.title}: ${title}`, view.columns, 6));
      }
      case 'icons': {
        const columns = [
          { label: wordIn(this.graph, 'sheetHex'), wide: false },
          { label: wordIn(this.graph, 'sheetNote'), wide: true },
        ];
        return [{ ...panel, form: 'lines', columns, rows: Array(3).fill(['', '']) }];
      }
    }
  }

  private valueOf(expression: Expr): StateValue | undefined {
    if (expression.op === 'words') return this.valueOf(expression.of);
    return expression.op === 'state' ? this.state.get(expression.name) : undefined;
  }

  /** Plain arithmetic on dice and values, in words. Anything more is for the book's text to explain. */
  private sum(expression: Expr | undefined, nested = false): string | undefined {
    switch (expression?.op) {
      case 'value':
        return typeof expression.value === 'number' ? String(expression.value) : undefined;
      case 'dice':
        return expression.dice.keep ? undefined : notationOf(expression.dice);
      case 'state':
        return this.state.get(expression.name)?.label;
      case 'binary': {
        const tight = expression.operator !== '+';
        const [left, right] = [this.sum(expression.left, tight), this.sum(expression.right, tight)];
        const sign = SIGNS[expression.operator];
        if (!left || !right || !sign) return undefined;
        return nested ? `(${left} ${sign} ${right})` : `${left} ${sign} ${right}`;
      }
      default:
        return undefined;
    }
  }

  /** A start that is a word: text, a set's member or a table's row. */
  private wordFor(expression: Expr, type: Type): string | undefined {
    if (expression.op !== 'value' || typeof expression.value !== 'string') return undefined;
    const { value } = expression;
    const { sets, tables } = this.graph;
    if (type.kind === 'set')
      return sets.find(({ id }) => id === type.of)?.members.find(({ id }) => id === value)?.label;
    if (type.kind === 'row')
      return tables.find(({ id }) => id === type.of)?.rows.find(({ key }) => key === value)?.label;
    return type.kind === 'text' || type.kind === 'hex' ? value : undefined;
  }

  /** Bounds that are `plain` go without saying. */
  private box({ label, value: expression, note }: ViewFigure, plain = ['0']): SheetBox {
    const value = this.valueOf(expression);
    const derived = value ? this.noteOn(value, plain) : [];
    return { label: capitalise(label), note: note === undefined ? derived : [note] };
  }

  private noteOn(value: StateValue, plain: string[]): Inline[] {
    const { graph } = this;
    const sentences: Inline[][] = [];
    const add = (word: Word, figure: string | undefined, section: Inline = ''): void => {
      if (figure) sentences.push(phraseIn(graph, word, { value: figure, section }));
    };
    const limit = (bound: string, to: string | undefined): void => {
      const section = to && graph.sections.find(({ id }) => id === to);
      if (section) add('sheetLimit', bound, wayTo(section));
    };
    const [start, min, max] = [value.start, value.min, value.max].map((part) => this.sum(part));
    if (value.start.op === 'value' && value.start.value === true) sentences.push(phraseIn(graph, 'sheetStartsTicked'));
    add('sheetStarts', start);
    add('sheetStartsAs', this.wordFor(value.start, value.type));
    if (max && !plain.includes(max) && !value.atMax) add('sheetAtMost', max);
    if (min && !plain.includes(min) && !value.atMin) add('sheetAtLeast', min);
    limit(min ?? wordIn(graph, 'sheetLeast'), value.atMin);
    limit(max ?? wordIn(graph, 'sheetMost'), value.atMax);
    return sentences.flatMap((sentence) => [' ', ...sentence]).slice(1);
  }

  /** The entities that a list starts with, each as its fields. */
  private startersOf(expression: Expr): Record<string, Expr>[] {
    const start = this.valueOf(expression)?.start;
    if (start) return this.startersOf(start);
    if (expression.op === 'list') return expression.items.flatMap((item) => this.startersOf(item));
    return expression.op === 'new' ? [expression.fields] : [];
  }

  private lines(
    title: string,
    figures: ViewFigure[],
    count: number,
    starters: Record<string, Expr>[] = [],
  ): SheetPanel {
    const written = (fields: Record<string, Expr> | undefined, value: Expr): string => {
      const field = value.op === 'words' ? value.of : value;
      const start = field.op === 'field' ? fields?.[field.name] : undefined;
      return (
        (start && this.wordFor(start, value.op === 'words' ? value.as : { kind: 'text' })) ?? this.sum(start) ?? ''
      );
    };
    const rows = Array.from({ length: Math.max(count, starters.length) }, (_, row) =>
      figures.map(({ value }) => written(starters[row], value)),
    );
    const columns = figures.map(({ label, wordy }) => ({
      label: capitalise(label),
      wide: !!wordy,
    }));
    return { type: 'panel', title, form: 'lines', columns, rows };
  }
}

export function sheetPanels(graph: Graph): SheetPanel[] {
  const sheet = new Sheet(graph);
  const panels = sheetOf(graph)
    .flatMap((view) => sheet.panels(view))
    .filter((panel) => panel.form !== 'boxes' || panel.boxes.length + panel.ticks.length > 0);
  return panels.length > 0 ? [...panels, { type: 'panel', title: wordIn(graph, 'sheetNotes'), form: 'notes' }] : [];
}
