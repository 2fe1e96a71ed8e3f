import { Composer, type CST, type Document, isScalar, Lexer, type Node, Parser, visit } from 'yaml';
import { figure, LIMITS } from '../limits.ts';
import { TOO_DEEP } from './excess.ts';

export interface SyntaxFault {
  code: string;
  message: string;
  pos: [number, number];
}

export interface Excess {
  message: string;
  hint: string;
  offset: number;
}

const TOO_MANY_ALIASES = {
  message: `This file has more than ${figure(LIMITS.yamlAliases)} aliases.`,
  hint: 'Write the values out.',
};

/** The limits are held token by token, since the library recurses for each level and searches for each alias. */
function tokensOf(text: string): CST.Token[] | Excess {
  const parser = new Parser();
  const tokens: CST.Token[] = [];
  let aliases = 0;
  for (const lexeme of new Lexer().lex(text)) {
    tokens.push(...parser.next(lexeme));
    if (/^\*[^\s*]+$/.test(lexeme)) aliases++;
    const excess =
      aliases > LIMITS.yamlAliases ? TOO_MANY_ALIASES : parser.stack.length > LIMITS.nesting + 2 && TOO_DEEP;
    if (excess) return { ...excess, offset: parser.offset };
  }
  return [...tokens, ...parser.end()];
}

/** What the library lets pass. Its own check for repeated keys takes time by the square of their number. */
function furtherFaults(document: Document): SyntaxFault[] {
  const faults: SyntaxFault[] = [];
  const anchors = new Set<string>();
  const fault = (code: string, message: string, node: Node): void => {
    const [start = 0, end = 0] = node.range ?? [];
    faults.push({ code, message, pos: [start, end] });
  };
  const seen = new WeakMap<object, Set<string>>();
  visit(document, {
    Pair(_, { key }, path) {
      const map = path.at(-1) ?? document;
      const names = seen.get(map) ?? new Set();
      seen.set(map, names);
      if (!isScalar(key)) return fault('BAD_SCALAR_START', 'A key must be plain text', (key ?? map) as Node);
      // A key is a name, whatever YAML would make of it. French puts a no-break space before the colon.
      const name = String(key.source ?? key.value).trim();
      key.value = name;
      if (names.has(name)) fault('DUPLICATE_KEY', `The key "${name}" is given twice`, key);
      names.add(name);
    },
    Alias(_, node) {
      if (!anchors.has(node.source)) fault('BAD_ALIAS', `Nothing above is marked &${node.source}`, node);
    },
    Value(_, node) {
      if (node.anchor) anchors.add(node.anchor);
      if (node.tag === '!') fault('TAG_RESOLVE_FAILED', 'The "!" would be dropped', node);
    },
  });
  return faults;
}

/** Gives only the first fault, since those after it are mostly its echoes. */
export function compose(text: string): { document: Document; fault: SyntaxFault | undefined } | Excess | undefined {
  const tokens = tokensOf(text);
  if (!Array.isArray(tokens)) return tokens;
  // The core schema holds even under a %YAML 1.1 line, by which "no" would be false and 1:30 would be 90.
  const composer = new Composer({ logLevel: 'error', uniqueKeys: false, schema: 'core', keepSourceTokens: true });
  const [document, second] = composer.compose(tokens, true, text.length);
  if (!document) return undefined;
  const faults: SyntaxFault[] = [...document.errors, ...document.warnings, ...furtherFaults(document)];
  // A file that is fenced like front matter has an empty second document.
  if (second && text.slice(second.range[0]).replace(/^---/, '').trim()) {
    const [start] = second.range;
    faults.push({ code: 'MULTIPLE_DOCS', message: 'A second document begins here', pos: [start, start + 3] });
  }
  return { document, fault: faults.sort((a, b) => a.pos[0] - b.pos[0])[0] };
}
