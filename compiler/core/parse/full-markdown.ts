import type { Definition, Nodes, Root } from 'mdast';
import { gfmAutolinkLiteralFromMarkdown } from 'mdast-util-gfm-autolink-literal';
import { gfmStrikethroughFromMarkdown } from 'mdast-util-gfm-strikethrough';
import { gfmTableFromMarkdown } from 'mdast-util-gfm-table';
import { cjkFriendlyExtension } from 'micromark-extension-cjk-friendly';
import { gfmAutolinkLiteral } from 'micromark-extension-gfm-autolink-literal';
import { gfmStrikethrough } from 'micromark-extension-gfm-strikethrough';
import { gfmTable } from 'micromark-extension-gfm-table';
import type { Code, Construct, State } from 'micromark-util-types';
import remarkDirective from 'remark-directive';
import remarkParse from 'remark-parse';
import { type Processor, unified } from 'unified';
import { brackets, bracketsFromMarkdown } from './brackets.ts';
import type { Directives } from './directive.ts';
import { DIRECTIVES, isDirectiveName } from './directives.ts';

// remark-directive takes "10:30" for a directive, passes over malformed ones, and closes nested containers together.
// So only its inline form is used, and only for our own names; blocks.ts makes leaves and containers out of those.

const COLON = 58;
/** To the library, "::go" in a line is text. So while that is parsed, all its colons but the last are this noncharacter. */
const HELD_COLON = '\uFDD2';
const EXTRA_COLONS = /\\.|(?<!:):+(?=:[a-z])|(?<=\\:):+(?=:[a-z])/g;
const isColon = (code: Code): boolean => code === COLON || code === HELD_COLON.charCodeAt(0);
const isLetter = (code: Code): boolean => code !== null && code >= 97 && code <= 122;
const endsLine = (code: Code): boolean => code === null || code < -2;

/** A line that begins with two colons is a paragraph to itself, wherever it stands. */
const directiveLine: Construct = {
  name: 'directiveLine',
  tokenize(effects, ok, nok) {
    const rest: State = (code) => {
      if (!endsLine(code)) {
        effects.consume(code);
        return rest;
      }
      effects.exit('chunkText');
      effects.exit('paragraph');
      return ok(code);
    };
    return (code) => {
      effects.enter('paragraph');
      effects.enter('chunkText', { contentType: 'text' });
      effects.consume(code);
      return (second) => (isColon(second) ? rest(second) : nok(second));
    };
  },
};

const HYPHEN = 45;

/** Those of the text in hand. Parsing is synchronous, and a parser for each book would cost more than the parse. */
let directives = DIRECTIVES;

const ownName: Construct = {
  partial: true,
  tokenize(effects, ok, nok) {
    const afterColon = isColon(this.previous);
    let name = '';
    const inName: State = (code) => {
      if (isLetter(code) || code === HYPHEN) {
        name += String.fromCharCode(code as number);
        effects.consume(code);
        return inName;
      }
      effects.exit('data');
      const next = code === null || code < 0 ? ' ' : String.fromCharCode(code);
      const mayBeBare = afterColon || directives[name]?.offered;
      const marked = next === '[' || next === '{' || (mayBeBare && !/[\p{L}\p{N}_:]/u.test(next));
      return marked && isDirectiveName(name, directives) ? ok(code) : nok(code);
    };
    return (code) => {
      effects.enter('data');
      effects.consume(code);
      return inName;
    };
  },
};

/** Takes a colon as text, unless it begins one of our directives. */
const plainColon: Construct = {
  tokenize(effects, ok, nok) {
    return effects.check(ownName, nok, (code) => {
      effects.enter('data');
      effects.consume(code);
      effects.exit('data');
      return ok;
    });
  },
};

/** An extension's constructs are tried before those of the extensions that came before it. */
function ownDirectives(this: Processor): void {
  this.data('micromarkExtensions')?.push({
    text: { [COLON]: plainColon },
    flow: { [COLON]: directiveLine, [HELD_COLON.charCodeAt(0)]: directiveLine },
  });
}

function dialect(this: Processor): void {
  // Raw HTML and indented lines stay the text that was typed. Underlines and definitions are read before a file is split.
  const disable = { null: ['htmlFlow', 'htmlText', 'codeIndented', 'setextUnderline', 'definition'] };
  this.data('micromarkExtensions')?.push(
    { disable },
    brackets,
    cjkFriendlyExtension(),
    gfmTable(),
    gfmStrikethrough({ singleTilde: false }),
    gfmAutolinkLiteral(),
  );
  this.data('fromMarkdownExtensions')?.push(
    bracketsFromMarkdown,
    gfmTableFromMarkdown(),
    gfmStrikethroughFromMarkdown(),
    // Its second pass over the tree makes nodes that have no place in the source.
    { ...gfmAutolinkLiteralFromMarkdown(), transforms: [] },
  );
}

/** Tells the parser, as it meets a bracket, which labels the rest of the file defines. */
function defining(this: Processor, keys: string[]): void {
  const announce: Construct = {
    tokenize(_, __, nok) {
      this.parser.defined = keys;
      return nok;
    },
  };
  this.data('micromarkExtensions')?.push({ text: { [']'.charCodeAt(0)]: announce } });
}

const blockParser = unified().use(remarkParse).use(remarkDirective).use(ownDirectives).use(dialect).freeze();

const inlineParser = blockParser()
  .use(function inlineOnly(this: Processor): void {
    const disable = { null: ['list', 'blockQuote', 'headingAtx', 'thematicBreak', 'codeFenced', 'table'] };
    this.data('micromarkExtensions')?.push({ disable });
  })
  .freeze();

/** CommonMark allows no space in an address, but a file's name often has one. */
const SPACED_FILE =
  /(?<=\]\()[^\s<"'()](?:[^\n"()]|\([^\n()]{0,40}\)){0,300}?\.[a-z][a-z\d]{1,7}(?:#[^\n"()]{1,200})?(?=\)| ")/gi;
/** Stands for such a space while the text is parsed. It is a code point that is never a character. */
const HELD_SPACE = '\uFDD1';

const restored = (text: string): string => text.replaceAll(HELD_SPACE, ' ').replaceAll(HELD_COLON, ':');

function restore(node: Nodes): void {
  if ('url' in node) node.url = restored(node.url);
  if ('value' in node) node.value = restored(node.value);
  if ('alt' in node && node.alt) node.alt = restored(node.alt);
  if ('title' in node && node.title) node.title = restored(node.title);
  if ('children' in node) node.children.forEach(restore);
}

function parse(parser: typeof blockParser, text: string, keys: string[], known: Directives): Root {
  directives = known;
  const held = text
    .replace(SPACED_FILE, (name) => name.replaceAll(' ', HELD_SPACE))
    .replace(EXTRA_COLONS, (found) => (found[0] === ':' ? HELD_COLON.repeat(found.length) : found));
  const tree = (keys.length > 0 ? parser().use(defining, keys) : parser).parse(held);
  if (held !== text) restore(tree);
  return tree;
}

/** `keys` are those of the definitions that the text may refer to. */
export const parseFullMarkdown = (text: string, keys: string[] = [], known = DIRECTIVES): Root =>
  parse(blockParser, text, keys, known);

/** For a value in YAML or an attribute, where "1. " does not start a list. */
export const parseFullLine = (text: string, keys: string[] = [], known = DIRECTIVES): Root =>
  parse(inlineParser, text, keys, known);

const commonMarkParser = unified().use(remarkParse).freeze();

/** The definition that the text begins with, if it does. */
export function parseDefinition(text: string): Definition | undefined {
  const [first] = commonMarkParser.parse(text).children;
  return first?.type === 'definition' ? first : undefined;
}
