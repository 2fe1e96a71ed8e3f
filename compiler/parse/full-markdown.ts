import type { Root } from 'mdast';
import { gfmTableFromMarkdown } from 'mdast-util-gfm-table';
import { gfmTable } from 'micromark-extension-gfm-table';
import type { Code, Construct, Extension, State } from 'micromark-util-types';
import remarkDirective from 'remark-directive';
import remarkParse from 'remark-parse';
import { type Processor, unified } from 'unified';
import { isDirectiveName } from './directives.ts';

// remark-directive takes "10:30" for a directive, passes over malformed ones, and closes nested containers together.
// So only its inline form is used, and only for our own names; blocks.ts makes leaves and containers out of those.

const COLON = 58;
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
      return (second) => (second === COLON ? rest(second) : nok(second));
    };
  },
};

const ownName: Construct = {
  partial: true,
  tokenize(effects, ok, nok) {
    const afterColon = this.previous === COLON;
    let name = '';
    const inName: State = (code) => {
      if (isLetter(code)) {
        name += String.fromCharCode(code as number);
        effects.consume(code);
        return inName;
      }
      effects.exit('data');
      const next = code === null || code < 0 ? ' ' : String.fromCharCode(code);
      const marked = next === '[' || next === '{' || (afterColon && !/[\p{L}\p{N}_:-]/u.test(next));
      return marked && isDirectiveName(name) ? ok(code) : nok(code);
    };
    return (code) => {
      effects.enter('data');
      effects.consume(code);
      return inName;
    };
  },
};

function ownDirectives(this: Processor): void {
  const extensions = this.data('micromarkExtensions') as Extension[];
  const inline = extensions.pop()?.text?.[COLON] as Construct;
  // The library's development build asserts that no colon came before, and in "::go" one has.
  const afterAnything: Construct = {
    tokenize(effects, ok, nok) {
      return inline.tokenize.call(Object.create(this, { previous: { value: null } }), effects, ok, nok);
    },
  };
  const gated: Construct = {
    tokenize(effects, ok, nok) {
      return effects.check(ownName, effects.attempt(afterAnything, ok, nok), nok);
    },
  };
  // Without these, raw HTML, indented lines and "[1]: a note" all stay the text that was typed.
  const disable = { null: ['htmlFlow', 'htmlText', 'codeIndented', 'setextUnderline', 'definition'] };
  extensions.push({ text: { [COLON]: gated }, flow: { [COLON]: directiveLine }, disable }, gfmTable());
  this.data('fromMarkdownExtensions')?.push(gfmTableFromMarkdown());
}

const blockParser = unified().use(remarkParse).use(remarkDirective).use(ownDirectives).freeze();

const inlineParser = blockParser()
  .use(function inlineOnly(this: Processor): void {
    const disable = { null: ['list', 'blockQuote', 'headingAtx', 'thematicBreak', 'codeFenced', 'table'] };
    this.data('micromarkExtensions')?.push({ disable });
  })
  .freeze();

export const parseFullMarkdown = (text: string): Root => blockParser.parse(text);

/** For a value in YAML or an attribute, where "1. " does not start a list. */
export const parseFullLine = (text: string): Root => inlineParser.parse(text);
