import type { Nodes, PhrasingContent } from 'mdast';
import type {} from 'remark-directive';
import type { Diagnostics } from '../diagnostics/diagnostics.ts';
import { type Source, type Span, spanOf, textOf } from '../diagnostics/source.ts';
import { LIMITS } from '../limits.ts';
import { withoutFiller } from './comments.ts';
import { Directive, type DirectiveSpec } from './directive.ts';
import { DIRECTIVES } from './directives.ts';
import { refuseExcess, TOO_DEEP } from './excess.ts';
import { parseInlineMarkdown } from './markdown.ts';
import { reportNearMisses } from './near-misses.ts';
import type { Phrase } from './syntax.ts';

/** A `::` or `:::` directive, which blocks.ts lifts out of its paragraph. If it is not `sound`, it has been reported. */
export interface BlockDirective {
  kind: 'block-directive';
  use: Directive;
  sound: boolean;
}

export type Piece = Phrase | BlockDirective;

export const isBlockDirective = (piece: Piece | undefined): piece is BlockDirective =>
  typeof piece === 'object' && piece.kind === 'block-directive';

/** Browsers ignore spaces and control characters in a scheme, so they cannot disguise one. */
function isAllowedAddress(url: string): boolean {
  const bare = url.replace(/[\s\p{Cc}]/gu, '');
  return /^(https?|mailto):/i.test(bare) || !/^([a-z][a-z\d+.-]*:|[/\\]{2})/i.test(bare);
}

function percentDecoded(text: string): string {
  try {
    return decodeURIComponent(text);
  } catch {
    return text;
  }
}

/** Turns remark's inline nodes into phrases. */
export class PhraseBuilder {
  private depth = 0;

  constructor(
    readonly source: Source,
    readonly diagnostics: Diagnostics,
  ) {}

  spanOf(node: Nodes): Span {
    return spanOf(this.source, node.position?.start.offset, node.position?.end.offset);
  }

  /** `limit` is where the paragraph ends. */
  pieces(nodes: PhrasingContent[], limit: number): Piece[] {
    if (nodes[0] && this.depth > LIMITS.nesting) {
      this.diagnostics.report('over-limit', this.spanOf(nodes[0]), TOO_DEEP.message, TOO_DEEP.hint);
      return [];
    }
    this.depth++;
    const pieces: Piece[] = [];
    for (const node of nodes) {
      for (const piece of node.type === 'textDirective'
        ? this.directive(node, pieces, limit)
        : this.plain(node, limit)) {
        const last = pieces.at(-1);
        if (typeof piece === 'string' && typeof last === 'string') pieces[pieces.length - 1] = last + piece;
        else if (piece !== '') pieces.push(piece);
      }
    }
    this.depth--;
    return pieces;
  }

  phrases(nodes: PhrasingContent[], limit: number): Phrase[] {
    return this.pieces(nodes, limit).filter((piece): piece is Phrase => {
      if (isBlockDirective(piece) && piece.sound)
        piece.use.fault(`${piece.use.written} cannot stand here.`, 'Put it on a line of its own.');
      return !isBlockDirective(piece);
    });
  }

  private plain(node: PhrasingContent, limit: number): Phrase[] {
    const span = this.spanOf(node);
    switch (node.type) {
      case 'text':
        reportNearMisses(span, this.diagnostics);
        return [withoutFiller(node.value).replace(/[ \t\n]{2,}|[\t\n]/g, ' ')];
      case 'emphasis':
      case 'strong':
        return [{ kind: node.type === 'strong' ? 'strong' : 'em', children: this.phrases(node.children, limit) }];
      case 'inlineCode':
        return [{ kind: 'code', text: node.value }];
      case 'break':
        return [{ kind: 'break' }];
      case 'image':
        return isAllowedAddress(node.url)
          ? [
              {
                kind: 'image',
                src: /^https?:/i.test(node.url) ? node.url : percentDecoded(node.url),
                alt: node.alt ?? '',
                span,
              },
            ]
          : [textOf(span)];
      case 'link':
        if (node.url.startsWith('#')) return [this.sectionLink(node.url, span, this.phrases(node.children, limit))];
        return isAllowedAddress(node.url)
          ? [{ kind: 'url', href: node.url, children: this.phrases(node.children, limit) }]
          : [textOf(span)];
      default:
        return [textOf(span)];
    }
  }

  private sectionLink(url: string, span: Span, label: Phrase[]): Phrase {
    const id = percentDecoded(url.slice(1));
    if (this.source.text[span.end] === '{') {
      this.diagnostics.report(
        'bad-directive',
        spanOf(this.source, span.end, span.end + 1),
        'A Markdown link takes no attributes.',
        `Write :go[…]{to=${id} …} instead.`,
      );
    }
    const at = spanOf(this.source, span.start + textOf(span).lastIndexOf('#') + 1, span.end - 1);
    return {
      kind: 'link',
      target: { section: { id, span: at }, args: [], span: at },
      label,
      clauses: [],
      effect: [],
      span,
    };
  }

  private directive(
    node: Extract<PhrasingContent, { type: 'textDirective' }>,
    before: Piece[],
    limit: number,
  ): Piece[] {
    const span = this.spanOf(node);
    const { text } = this.source;
    const last = before.at(-1);
    let start = span.start;
    while (typeof last === 'string' && text[start - 1] === ':' && text[start - 2] !== '\\') start--;
    // Such as std::end, which is prose.
    if (
      span.end - span.start === node.name.length + 1 &&
      /[\p{L}\p{N}]/u.test(text[start - 1] ?? '') &&
      !'[{'.includes(text[span.end] ?? ' ')
    )
      return [textOf(span)];
    if (typeof last === 'string' && start < span.start) before[before.length - 1] = last.slice(0, start - span.start);

    const reader = {
      label: () => this.phrases(node.children, limit),
      attribute: (source: Source) => parsePhrases(source, this.diagnostics),
    };
    const use = new Directive(
      node.name,
      span.start - start + 1,
      { ...span, start },
      DIRECTIVES[node.name] as DirectiveSpec,
      this.diagnostics,
      reader,
    );
    const sound = use.read(limit);
    if (use.colons > 1) return [{ kind: 'block-directive', use, sound }];
    return [(sound && use.spec.inline?.(use)) || { kind: 'acts', statements: [{ kind: 'faulty', span }], span }];
  }
}

/** Inline Markdown, as in a YAML value or a `say`. */
export function parsePhrases(source: Source, diagnostics: Diagnostics): Phrase[] {
  if (refuseExcess(source, diagnostics)) return [];
  const builder = new PhraseBuilder(source, diagnostics);
  return parseInlineMarkdown(source.text).children.flatMap((node, index) => [
    ...(index > 0 ? [' '] : []),
    ...(node.type === 'paragraph' ? builder.phrases(node.children, builder.spanOf(node).end) : []),
  ]);
}

/** The words alone, with no directives. */
export function phraseText(phrases: Phrase[]): string {
  const textOfOne = (phrase: Phrase): string => {
    if (typeof phrase === 'string') return phrase;
    return phrase.kind === 'code' ? phrase.text : 'children' in phrase ? phraseText(phrase.children) : '';
  };
  return phrases.map(textOfOne).join('');
}

export function trimPhrases(phrases: Phrase[]): Phrase[] {
  const last = phrases.length - 1;
  const start = phrases.map((phrase, index) =>
    index === 0 && typeof phrase === 'string' ? phrase.trimStart() : phrase,
  );
  return start
    .map((phrase, index) => (index === last && typeof phrase === 'string' ? phrase.trimEnd() : phrase))
    .filter((phrase) => phrase !== '');
}
