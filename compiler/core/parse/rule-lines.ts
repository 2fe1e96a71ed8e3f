import type { Diagnostics } from '../diagnostics/diagnostics.ts';
import { excerpt, type Source, type Span, spanOf, textOf } from '../diagnostics/source.ts';
import { LIMITS } from '../limits.ts';
import { parseAs, type RawLine } from './code.ts';
import type { CaseNode, Expression, OfKind, OptionNode, Statement } from './syntax.ts';

/** A line with its continuations, and the lines indented under it. */
interface Line {
  span: Span;
  indent: number;
  opens: boolean;
  below: Line[];
}

const withoutComment = (text: string): string =>
  text.replace(/("(?:\\.|[^"\\])*"|'(?:\\.|[^'\\])*')|#.*/g, '$1').trimEnd();

function outline(source: Source, diagnostics: Diagnostics): Line[] {
  const root: Line = { span: spanOf(source), indent: -1, opens: true, below: [] };
  const open = [root];
  for (const match of source.text.matchAll(/^([ \t\u00a0]*)(.*)$/gm)) {
    const [, margin = '', rest = ''] = match;
    const text = withoutComment(rest);
    if (!text) continue;
    const indent = margin.replaceAll('\t', '    ').length;
    const span = spanOf(source, match.index + margin.length, match.index + margin.length + text.length);
    const last = open.at(-1) as Line;
    if (indent > last.indent && !last.opens) {
      last.span.end = span.end;
      last.opens = text.endsWith(':');
      continue;
    }
    while ((open.at(-1) as Line).indent >= indent) open.pop();
    const { below } = open.at(-1) as Line;
    if (open.length > LIMITS.nesting) {
      diagnostics.report(
        'bad-rule',
        span,
        `This is nested more than ${LIMITS.nesting} deep.`,
        'Move part of it to a section of its own, and call that.',
      );
      break;
    }
    if (below[0] && below[0].indent !== indent) {
      diagnostics.report(
        'bad-rule',
        span,
        'This line does not line up with the ones above it.',
        'Indent the lines of one block by the same amount.',
      );
    }
    const line = { span, indent, opens: text.endsWith(':'), below: [] };
    below.push(line);
    open.push(line);
  }
  return root.below;
}

class RuleReader {
  constructor(
    private readonly diagnostics: Diagnostics,
    private readonly code: 'bad-rule' | 'bad-expression',
  ) {}

  private fault(span: Span, message: string, hint: string): Statement {
    this.diagnostics.report(this.code, span, message, hint);
    return { kind: 'faulty', span };
  }

  block(lines: Line[]): Statement[] {
    const statements: Statement[] = [];
    for (const line of lines) {
      const raws = parseAs('WholeLine', excerpt(line.span), this.diagnostics, this.code);
      if (!raws) statements.push({ kind: 'faulty', span: line.span });
      for (const raw of raws ?? []) {
        if (raw.kind === 'else') this.addElse(statements, raw, line);
        else statements.push(this.statement(raw, line));
      }
    }
    return statements;
  }

  private body(raw: RawLine, line: Line): Statement[] {
    if (!raw.opens) return (raw.body ?? []) as Statement[];
    if (line.below.length > 0) return this.block(line.below);
    return [
      this.fault(line.span, 'Nothing follows this colon.', 'Put a statement after it, or indent some lines under it.'),
    ];
  }

  private addElse(statements: Statement[], raw: RawLine, line: Line): void {
    const previous = statements.at(-1);
    const branch = {
      test: (raw as RawLine & { test: Expression | null }).test,
      body: this.body(raw, line),
      span: raw.span,
    };
    if (previous?.kind === 'if' && previous.branches.at(-1)?.test) previous.branches.push(branch);
    else if (previous?.kind !== 'faulty')
      statements.push(this.fault(raw.span, 'This "else" follows no "if".', 'Line it up with its "if".'));
  }

  private statement(raw: RawLine, line: Line): Statement {
    const statement = raw as Statement;
    if (!raw.body) return statement;
    switch (raw.kind) {
      case 'if': {
        const { test } = raw as RawLine & { test: Expression };
        return { kind: 'if', branches: [{ test, body: this.body(raw, line), span: raw.span }], span: raw.span };
      }
      case 'option':
        return this.fault(
          raw.span,
          'An option must stand under a "choose".',
          'Put a line such as: choose "What now?": above it, and indent the option.',
        );
      case 'choose':
      case 'roll':
        if (line.below.length === 0) {
          return this.fault(
            line.span,
            `This "${raw.kind}" has no lines under it.`,
            `Indent each ${raw.kind === 'roll' ? 'outcome' : 'option'} on a line of its own.`,
          );
        }
        return raw.kind === 'roll'
          ? { ...(statement as OfKind<Statement, 'roll'>), cases: line.below.flatMap((below) => this.outcome(below)) }
          : {
              ...(statement as OfKind<Statement, 'choose'>),
              options: line.below.flatMap((below) => this.option(below)),
            };
      default:
        return { ...statement, body: this.body(raw, line) } as Statement;
    }
  }

  private option(line: Line): OptionNode[] {
    const [raw] = parseAs('WholeLine', excerpt(line.span), this.diagnostics, this.code) ?? [];
    if (raw?.kind === 'option')
      return [{ ...(raw as unknown as OptionNode), body: raw.opens ? this.block(line.below) : this.body(raw, line) }];
    if (raw)
      this.fault(line.span, 'Only options can stand under a "choose".', 'Write it as: option "Label": statements');
    return [];
  }

  /** An outcome, like an option, may be empty. */
  private outcome(line: Line): CaseNode[] {
    const [, head, gap] = /^([^:"]+):(\s*)/.exec(textOf(line.span)) ?? [];
    if (head === undefined) {
      this.fault(
        line.span,
        'Under a roll, each line begins with its totals and a colon.',
        'For example, "1-3: gold += 1", or "yes:" after a comparison.',
      );
      return [];
    }
    const rest = { ...line.span, start: line.span.start + head.length + 1 + (gap?.length ?? 0) };
    const body = this.block(rest.start < rest.end ? [{ ...line, span: rest }] : line.below);
    return [{ head: head.trim(), span: { ...line.span, end: line.span.start + head.length }, body }];
  }
}

export const parseRule = (source: Source, diagnostics: Diagnostics): Statement[] =>
  new RuleReader(diagnostics, 'bad-rule').block(outline(source, diagnostics));

/** The statements of a `:set`, a `:do` or a link's `do`, which may be wrapped anywhere. */
export const parseActs = (source: Source, diagnostics: Diagnostics): Statement[] =>
  new RuleReader(diagnostics, 'bad-expression').block([{ span: spanOf(source), indent: 0, opens: false, below: [] }]);
