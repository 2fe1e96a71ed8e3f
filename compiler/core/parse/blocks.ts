import type { Code, Paragraph, RootContent, Table, TableCell } from 'mdast';
import type { Diagnostics } from '../diagnostics/diagnostics.ts';
import { decoded, type Source, type Span, spanOf, textOf } from '../diagnostics/source.ts';
import { LIMITS } from '../limits.ts';
import { withCalloutTitle } from './callouts.ts';
import { withoutComments, withoutFiller } from './comments.ts';
import type { Definitions } from './definitions.ts';
import type { Directive } from './directive.ts';
import { directivesIn } from './directives.ts';
import { refuseExcess, TOO_DEEP } from './excess.ts';
import { groupOutcomes } from './grouping.ts';
import { parseInlineMarkdown, parseMarkdown } from './markdown.ts';
import { reportFenceLabel } from './near-misses.ts';
import { type BlockDirective, isBlockDirective, PhraseBuilder, trimPhrases } from './phrases.ts';
import { parseRule } from './rule-lines.ts';
import type { Branch, Phrase, Statement } from './syntax.ts';

/** A container whose `:::` has not been met yet. */
interface Open {
  /** Missing if the opening line was malformed. */
  use: Directive | undefined;
  span: Span;
  body: Statement[];
  /** Those of an `:::if`, after the first. */
  branches: Branch[];
}

/** Gathers one run of sibling blocks, nesting them as their containers say. */
class Nest {
  private readonly top: Statement[] = [];
  private readonly open: Open[] = [];

  constructor(private readonly diagnostics: Diagnostics) {}

  add(statement: Statement): void {
    const open = this.open.at(-1);
    (open?.branches.at(-1)?.body ?? open?.body ?? this.top).push(statement);
  }

  begin(use: Directive | undefined, span: Span): void {
    if (this.open.length === LIMITS.nesting)
      this.fault(
        span,
        `Blocks are nested more than ${LIMITS.nesting} deep.`,
        'Move part of this to a section of its own.',
      );
    this.open.push({ use: this.open.length < LIMITS.nesting ? use : undefined, span, body: [], branches: [] });
  }

  private fault(span: Span, message: string, hint: string): void {
    this.diagnostics.report('bad-directive', span, message, hint);
    this.add({ kind: 'faulty', span });
  }

  branch(use: Directive): void {
    const open = this.open.at(-1);
    const made = use.spec.leaf?.(use);
    if (!open || (open.use && open.use.name !== 'if'))
      this.fault(
        use.span,
        'This ::else is not inside an :::if.',
        'It goes before the closing :::, and is indented as far as its :::if.',
      );
    else if (open.branches.at(-1)?.test === null)
      this.fault(use.span, 'This ::else follows one that has no test.', 'Only the last branch can be a bare ::else.');
    else if (made?.kind === 'if') open.branches.push(...made.branches);
  }

  close(span: Span): void {
    const open = this.open.pop();
    if (!open) {
      this.fault(span, 'This ::: closes nothing.', 'Remove it, or indent it as far as the block that it should close.');
      return;
    }
    const body = groupOutcomes(open.body, this.diagnostics);
    const branches = open.branches.map((branch) => ({ ...branch, body: groupOutcomes(branch.body, this.diagnostics) }));
    const made = open.use?.spec.container?.(open.use, body);
    if (made?.kind === 'if') made.branches.push(...branches);
    // What a malformed container holds is still checked.
    const test = { kind: 'invalid', span: open.span } as const;
    this.add(made ?? { kind: 'if', branches: [{ test, body, span: open.span }, ...branches], span: open.span });
  }

  finish(): Statement[] {
    for (let open = this.open.at(-1); open; open = this.open.at(-1)) {
      open.use?.fault(`This ${open.use.written} is never closed.`, 'End it with ::: on a line of its own.');
      this.close(open.span);
    }
    return groupOutcomes(this.top, this.diagnostics);
  }
}

class BlockBuilder extends PhraseBuilder {
  readonly declarations: Source[] = [];
  private blockDepth = 0;

  /** In a list's item or a table's cell, a `::` directive may follow text. */
  blocks(nodes: (RootContent | TableCell)[], inItem: boolean): Statement[] {
    if (nodes[0] && this.blockDepth > LIMITS.nesting) {
      const span = this.spanOf(nodes[0]);
      this.diagnostics.report('over-limit', span, TOO_DEEP.message, TOO_DEEP.hint);
      return [{ kind: 'faulty', span }];
    }
    this.blockDepth++;
    const nest = new Nest(this.diagnostics);
    nodes.forEach((node, index) => {
      if (node.type === 'paragraph' || node.type === 'tableCell') this.paragraph(node, nest, inItem, nodes[index - 1]);
      else for (const statement of this.block(node)) nest.add(statement);
    });
    this.blockDepth--;
    return nest.finish();
  }

  private block(node: RootContent): Statement[] {
    const span = this.spanOf(node);
    switch (node.type) {
      case 'heading':
        return [{ kind: 'heading', depth: node.depth, content: this.phrases(node.children, span.end), span }];
      case 'list':
        return [
          {
            kind: 'items',
            start: node.ordered ? (node.start ?? 1) : undefined,
            items: node.children.map((item) => this.blocks(item.children, true)),
            span,
          },
        ];
      case 'blockquote':
        return [{ kind: 'quote', ...withCalloutTitle(this.blocks(node.children, false)), span }];
      case 'table':
        return [this.grid(node, span)];
      case 'code':
        return this.fenced(node, span);
      default:
        return [{ kind: 'plain', block: { type: 'divider' }, span }];
    }
  }

  private grid(node: Table, span: Span): Statement {
    const width = node.align?.length ?? 0;
    for (const row of node.children) {
      const surplus = row.children.slice(width).find(({ children }) => children.length > 0);
      if (surplus)
        this.diagnostics.report(
          'doubtful-text',
          this.spanOf(surplus),
          `No reader sees this cell, because the table's header has only ${width}.`,
          'Add a column to the header and to the dashes under it. To show a | inside a cell, write \\|.',
        );
    }
    this.inCell = true;
    const rows = node.children.map((row) => ({
      cells: row.children.map((cell) => this.blocks([cell], true)),
      span: this.spanOf(row),
    }));
    this.inCell = false;
    return { kind: 'grid', align: (node.align ?? []).map((align) => align ?? 'left'), rows, span };
  }

  private fenced({ lang, meta, value }: Code, span: Span): Statement[] {
    const opening = { ...span, end: span.start + (textOf(span).split('\n', 1)[0] as string).length };
    if (lang !== 'rule' && lang !== 'declare') {
      reportFenceLabel([lang, meta].filter(Boolean).join(' '), opening, this.diagnostics);
      return [{ kind: 'plain', block: { type: 'preformatted', text: value }, span }];
    }
    if (meta && !(lang === 'rule' && meta === 'aloud')) {
      this.diagnostics.report(
        'bad-directive',
        opening,
        `A ${lang} block cannot be "${meta}".`,
        'The blocks are "rule", "rule aloud" and "declare".',
      );
    }
    if (!/\n[\s>]*(```+|~~~+)\s*$/.test(textOf(span))) {
      this.diagnostics.report(
        'bad-directive',
        opening,
        `This ${lang} block is never closed.`,
        'End it with ``` on a line of its own.',
      );
      return [{ kind: 'faulty', span }];
    }
    const source = decoded({ ...span, start: opening.end + 1 }, value);
    if (lang === 'rule')
      return [{ kind: 'rule', aloud: meta === 'aloud', body: parseRule(source, this.diagnostics), span: opening }];
    this.declarations.push(source);
    return [];
  }

  private paragraph(node: Paragraph | TableCell, nest: Nest, inItem: boolean, previous: RootContent | undefined): void {
    const span = this.spanOf(node);
    const typed = withoutFiller(textOf(span)).trim();
    if (/^:{3,}$/.test(typed)) {
      nest.close(span);
      return;
    }
    const { result: pieces, failed } = this.diagnostics.attempt(() => this.pieces(node.children, span.end));
    const at = pieces.findIndex(isBlockDirective);
    if (at < 0 && typed.startsWith('::')) {
      if (!failed)
        this.diagnostics.report(
          'bad-directive',
          span,
          'This line begins like a directive, but is not one.',
          'A block ends with ::: alone on its line. To show this as text, put \\ before it.',
        );
      if (/^:::+\s*\p{L}/u.test(typed) && !/^:::+\s*(else|end)/i.test(typed)) nest.begin(undefined, span);
      else nest.add({ kind: 'faulty', span });
      return;
    }
    const content = trimPhrases((at < 0 ? pieces : pieces.slice(0, at)) as Phrase[]);
    if (content.length > 0) nest.add({ kind: 'paragraph', content, span });
    if (at < 0) return;

    const directive = pieces[at] as BlockDirective;
    const { use } = directive;
    if (directive.sound) {
      const underItem =
        previous?.type === 'list' && previous.position?.end.line === (node.position?.start.line ?? 0) - 1;
      if (pieces.slice(at + 1).some((piece) => typeof piece !== 'string' || piece.trim())) {
        use.fault(
          `Nothing may follow ${use.written} on its line.`,
          `Move the rest to the next line. For example: ${use.spec.example}`,
          { ...span, start: use.span.end },
        );
      } else if (content.length > 0 && !inItem) {
        use.fault(
          `${use.written} cannot follow text here.`,
          `Put it on a line of its own${use.spec.inline ? `, or write :${use.name} with one colon` : ''}.`,
        );
      } else if (underItem && use.colons === 2 && use.name !== 'else') {
        use.fault(
          `It is not clear whether this ${use.written} belongs to the item above.`,
          'If it does, indent it. If it does not, leave a blank line before it.',
        );
      }
    }
    this.place(directive, nest);
  }

  private place({ use, sound }: BlockDirective, nest: Nest): void {
    if (use.spec.container && (use.colons > 2 || !use.spec.leaf)) nest.begin(sound ? use : undefined, use.span);
    else if (use.name === 'else' && sound) nest.branch(use);
    else nest.add((sound && use.spec.leaf?.(use)) || { kind: 'faulty', span: use.span });
  }
}

export interface ParsedText {
  body: Statement[];
  /** The YAML of its `declare` blocks. */
  declarations: Source[];
}

export function parseText(source: Source, diagnostics: Diagnostics, definitions?: Definitions): ParsedText {
  if (refuseExcess(source, diagnostics)) return { body: [{ kind: 'faulty', span: spanOf(source) }], declarations: [] };
  const builder = new BlockBuilder(source, diagnostics, definitions);
  return {
    body: builder.blocks(parseMarkdown(source.text, builder.keys, directivesIn(source)).children, false),
    declarations: builder.declarations,
  };
}

/** A row's text, which is written like a list's item. */
export function parseRowText(typed: Source, diagnostics: Diagnostics): Statement[] {
  const source = withoutComments(typed, diagnostics);
  if (refuseExcess(source, diagnostics)) return [{ kind: 'faulty', span: spanOf(source) }];
  return new BlockBuilder(source, diagnostics).blocks(
    parseInlineMarkdown(source.text, [], directivesIn(source)).children,
    true,
  );
}
