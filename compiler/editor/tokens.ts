import { type SemanticTokens, SemanticTokensBuilder, type SemanticTokensLegend } from 'vscode-languageserver';
import { inFile, textOf } from '../core/diagnostics/source.ts';
import type { SymbolKind } from '../core/semantics/names/references.ts';
import { isSpeltOut } from '../core/workspace/symbol-index.ts';
import { directivesAt } from './directives.ts';
import KEYWORDS from './keywords.json' with { type: 'json' };
import type { Extent, Place } from './place.ts';
import { codeIn, scan } from './scan.ts';

const TYPE_OF = {
  section: 'function',
  table: 'struct',
  row: 'enumMember',
  word: 'enumMember',
  column: 'property',
  field: 'property',
  setting: 'property',
  value: 'variable',
  local: 'variable',
  argument: 'parameter',
  kind: 'class',
  set: 'enum',
  moment: 'event',
  roll: 'event',
  menu: 'event',
  library: 'namespace',
} satisfies Record<SymbolKind, string>;

export const LEGEND: SemanticTokensLegend = {
  tokenTypes: [...new Set(['keyword', 'number', 'string', 'comment', 'method', ...Object.values(TYPE_OF)])],
  tokenModifiers: [],
};

const WORDS = new Set([...KEYWORDS.statement, ...KEYWORDS.clause, ...KEYWORDS.operator, ...KEYWORDS.constant]);
const CODE =
  /(?<comment>#.*)|(?<string>"(?:\\.|[^"\\\n])*"|'(?:\\.|[^'\\\n])*')|(?<number>(?:\d*d(?:0-9|\d+|%)(?:k[hl]\d+)?|\d+)(?![\p{L}\p{N}_]))|(?<word>[\p{L}\p{N}_]+)(?<call>\()?/gu;

/** Each character is given a type, the later over the earlier, so that a name inside a text splits it. */
export function tokensOf(place: Place): SemanticTokens {
  const { file, text } = place.saved;
  const types = new Uint8Array(text.length);
  const paint = ({ start, end }: Extent, type: string): void =>
    void types.fill(LEGEND.tokenTypes.indexOf(type) + 1, start, end);
  const paintCode = ({ start, end }: Extent): void => {
    for (const { 0: all, index, groups = {} } of text.slice(start, end).matchAll(CODE)) {
      const { word = all, call } = groups;
      const literal = ['comment', 'string', 'number'].find((type) => groups[type]);
      const type = literal ?? (call ? 'method' : WORDS.has(word) && 'keyword');
      if (type) paint({ start: start + index, end: start + index + word.length }, type);
    }
  };

  const { blocks, directives } = scan(text);
  const known = directivesAt(place);
  for (const block of blocks) if (block.label === 'rule') paintCode(block);
  for (const directive of directives) {
    const { name, start, nameEnd, colons, attributes } = directive;
    if (name ? !Object.hasOwn(known, name) : colons < 3) continue;
    paint({ start, end: nameEnd }, 'keyword');
    for (const attribute of attributes) paint(attribute, 'property');
    for (const code of codeIn(directive, text)) paintCode(code);
  }
  const index = place.book.indexFor(file);
  const headings = new Set(index.definitions.filter(({ kind }) => kind === 'section'));
  for (const entry of index.within(file)) {
    const isName =
      entry.kind === 'section' ? !headings.has(entry) && !textOf(entry.span).startsWith(':') : isSpeltOut(entry);
    if (isName) paint(inFile(entry.span), TYPE_OF[entry.kind]);
  }

  const builder = new SemanticTokensBuilder();
  let line = 0;
  for (const { 1: words = '', index: from } of text.matchAll(/([^\r\n]*)(?:\r\n?|\n|$)/g)) {
    for (let start = 0, end = 1; start < words.length; start = end++) {
      const type = types[from + start];
      while (end < words.length && types[from + end] === type) end++;
      if (type) builder.push(line, start, end - start, type - 1, 0);
    }
    line++;
  }
  return builder.build();
}
