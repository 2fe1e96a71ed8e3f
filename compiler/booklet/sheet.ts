import { notationOf } from '../../engine/dice.ts';
import { sectionName } from '../../engine/rulebook.ts';
import { capitalise } from '../../engine/words.ts';
import type { Expr } from '../../schema/expression.ts';
import type { Graph, StateValue, View, ViewFigure } from '../../schema/graph.ts';
import type { Inline } from '../../schema/prose.ts';
import type { SheetBox, SheetPanel } from './manuscript.ts';
import { spansOf, type Targets } from './spans.ts';

const SIGNS: Record<string, string> = { '+': '+', '-': '−', '*': '×', '/': '÷' };
/** A longer track would fill pages, so it becomes a box to write in. */
const LONGEST_TRACK = 400;

const sheetOf = (graph: Graph): View[] => graph.sheet ?? graph.views;

/** Lays the book's views out as a blank form, with what each value starts as and what its limits mean. */
class Sheet {
  private readonly state: Map<string, StateValue>;

  constructor(
    private readonly graph: Graph,
    private readonly targets: Targets,
  ) {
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
          { label: 'Hex', wide: false },
          { label: 'Note', wide: true },
        ];
        return [{ ...panel, form: 'lines', columns, rows: Array(3).fill(['', '']) }];
      }
    }
  }

  private valueOf(expression: Expr): StateValue | undefined {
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

  /** Bounds that are `plain` go without saying. */
  private box({ label, value: expression, note: own }: ViewFigure, plain = ['0']): SheetBox {
    const value = this.valueOf(expression);
    const note: Inline[] = [];
    if (own !== undefined) note.push(own);
    else if (value) {
      const [start, min, max] = [value.start, value.min, value.max].map((part) => this.sum(part));
      if (value.start.op === 'value' && value.start.value === true) note.push('Starts ticked. ');
      if (start) note.push(`Starts at ${start}. `);
      if (max && !plain.includes(max) && !value.atMax) note.push(`At most ${max}. `);
      if (min && !plain.includes(min) && !value.atMin) note.push(`At least ${min}. `);
      note.push(...this.limit(min ?? 'its least', value.atMin), ...this.limit(max ?? 'its most', value.atMax));
    }
    return { label: capitalise(label), note: spansOf(note, this.targets) };
  }

  private limit(bound: string, to: string | undefined): Inline[] {
    const section = to && this.graph.sections.find(({ id }) => id === to);
    if (!section) return [];
    return [`At ${bound}, turn to `, { type: 'ref', kind: 'go', to, name: sectionName(section), children: [] }, '. '];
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
      if (value.op === 'words') {
        const { as } = value;
        const typed = written(fields, value.of);
        const rows = as.kind === 'row' ? this.graph.tables.find(({ id }) => id === as.of)?.rows : undefined;
        return rows?.find(({ key }) => key === typed)?.label ?? typed;
      }
      const start = value.op === 'field' ? fields?.[value.name] : undefined;
      return start?.op === 'value' && typeof start.value === 'string' ? start.value : (this.sum(start) ?? '');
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

export function sheetPanels(graph: Graph, targets: Targets): SheetPanel[] {
  const sheet = new Sheet(graph, targets);
  const panels = sheetOf(graph)
    .flatMap((view) => sheet.panels(view))
    .filter((panel) => panel.form !== 'boxes' || panel.boxes.length + panel.ticks.length > 0);
  return panels.length > 0 ? [...panels, { type: 'panel', title: 'Notes', form: 'notes' }] : [];
}
