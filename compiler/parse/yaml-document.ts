import { Composer, type CST, type Document, isScalar, Lexer, type Node, Parser, visit } from 'yaml';
import type { Diagnostics } from '../diagnostics/diagnostics.ts';
import { type Source, spanOf } from '../diagnostics/source.ts';
import { figure, LIMITS } from '../limits.ts';
import { TOO_DEEP } from './excess.ts';
import { syntaxHint } from './yaml-messages.ts';

const TOO_MANY_ALIASES = {
  message: `This file has more than ${figure(LIMITS.yamlAliases)} aliases.`,
  hint: 'Write the values out.',
};

/** The limits are held token by token, since the library recurses for each level and searches for each alias. */
function tokensOf(source: Source, diagnostics: Diagnostics): CST.Token[] | undefined {
  const parser = new Parser();
  const tokens: CST.Token[] = [];
  let aliases = 0;
  for (const lexeme of new Lexer().lex(source.text)) {
    tokens.push(...parser.next(lexeme));
    if (/^\*[^\s*]+$/.test(lexeme)) aliases++;
    const excess =
      aliases > LIMITS.yamlAliases ? TOO_MANY_ALIASES : parser.stack.length > LIMITS.nesting + 2 && TOO_DEEP;
    if (!excess) continue;
    diagnostics.report(
      'over-limit',
      spanOf(source, Math.max(0, parser.offset - 1), parser.offset),
      excess.message,
      excess.hint,
    );
    return undefined;
  }
  return [...tokens, ...parser.end()];
}

/** The library's own check for repeated keys takes time by the square of their number. */
function keyFaults(document: Document): { code: string; message: string; pos: [number, number] }[] {
  const faults: ReturnType<typeof keyFaults> = [];
  visit(document, {
    Map(_, { items, range }) {
      const seen = new Set<string>();
      for (const { key } of items) {
        const [start = 0, end = 0] = (key as Node | null)?.range ?? range ?? [];
        const name = isScalar(key) ? String(key.source ?? key.value) : undefined;
        if (name === undefined)
          faults.push({ code: 'BAD_SCALAR_START', message: 'A key must be plain text', pos: [start, end] });
        else if (seen.has(name))
          faults.push({ code: 'DUPLICATE_KEY', message: 'Map keys must be unique', pos: [start, end] });
        else seen.add(name);
      }
    },
  });
  return faults;
}

const lineAround = (text: string, at: number): string =>
  text.slice(text.lastIndexOf('\n', at - 1) + 1, at + 200).split('\n', 1)[0] as string;

/** Reports the first fault of syntax, since those after it are mostly its echoes. */
export function readDocument(source: Source, diagnostics: Diagnostics): Document | undefined {
  const tokens = tokensOf(source, diagnostics);
  if (!tokens) return undefined;
  const [document, second] = new Composer({ logLevel: 'error', uniqueKeys: false }).compose(
    tokens,
    true,
    source.text.length,
  );
  if (!document) return undefined;
  const problems = [...document.errors, ...document.warnings, ...keyFaults(document)];
  // A file that is fenced like front matter has an empty second document.
  if (second && source.text.slice(second.range[0]).replace(/^---/, '').trim()) {
    problems.push({
      code: 'MULTIPLE_DOCS',
      message: 'A second document begins here',
      pos: [second.range[0], second.range[0] + 3],
    });
  }
  const [problem] = problems.sort((a, b) => a.pos[0] - b.pos[0]);
  if (!problem) return document;
  const hint = syntaxHint(problem.code, lineAround(source.text, problem.pos[0]));
  diagnostics.report('schema', spanOf(source, ...problem.pos), `This is not valid YAML: ${problem.message}.`, hint);
  return undefined;
}
