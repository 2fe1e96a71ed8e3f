// The TextMate grammar that is injected into Markdown. It needs no server, so it colours an untrusted folder too.
import { readFileSync } from 'node:fs';

/** @type {typeof import('../../compiler/editor/keywords.json')} */
const KEYWORDS = JSON.parse(readFileSync('compiler/editor/keywords.json', 'utf8'));

/** @param {string[]} words */
const anyOf = (words) => String.raw`(?<![\w.])(?:${words.join('|')})(?![\w(])`;

const DIRECTIVE = 'keyword.control.directive.turnto';
const BRACKET = 'punctuation.definition.directive.turnto';
const CODE = { include: '#code' };

/** Whatever is left open ends with its line, so that a half-typed directive does not colour the rest of the file. */
const bracketed = (/** @type {string} */ begin, /** @type {string} */ end, /** @type {object[]} */ patterns) => ({
  begin,
  end: `${end}|$`,
  beginCaptures: { 1: { name: DIRECTIVE }, 2: { name: BRACKET } },
  endCaptures: { 0: { name: BRACKET } },
  patterns,
});

const nested = { begin: String.raw`\[`, end: String.raw`\]|$`, patterns: [CODE] };
const attributes = [
  {
    begin: String.raw`\b(${KEYWORDS.codeAttributes.join('|')})(=")`,
    end: '"|$',
    beginCaptures: { 1: { name: 'entity.other.attribute-name.turnto' } },
    patterns: [CODE],
  },
  { match: `"[^"]*"|'[^']*'`, name: 'string.quoted.turnto' },
  { match: String.raw`(?<==)[^\s"'}]+`, name: 'string.unquoted.turnto' },
  { match: String.raw`[\w-]+`, name: 'entity.other.attribute-name.turnto' },
];

/** A directive ends where neither of its brackets follows. */
const directive = (/** @type {string} */ name, /** @type {object[]} */ label) => ({
  name: 'meta.directive.turnto',
  begin: String.raw`(?<![:\\])(?:::+(?:${name})|:(?:${name})(?=[\[{]))(?![\w-])`,
  end: String.raw`(?![\[{])|(?<=\})`,
  beginCaptures: { 0: { name: DIRECTIVE } },
  patterns: [
    bracketed(String.raw`()(\[)`, String.raw`\]`, label),
    bracketed(String.raw`()(\{)`, String.raw`\}`, attributes),
  ],
});

const fenced = (/** @type {string} */ label, /** @type {string} */ include) => ({
  name: 'markup.fenced_code.block.markdown',
  begin: String.raw`(?:^|\G)\s*(\`{3,}|~{3,})\s*(${label})\s*$`,
  end: String.raw`(?:^|\G)\s*\1[\`~]*\s*$`,
  beginCaptures: { 2: { name: DIRECTIVE } },
  patterns: [
    {
      begin: String.raw`(?:^|\G)`,
      while: String.raw`(?:^|\G)(?!\s*[\`~]{3,}\s*$)`,
      contentName: 'meta.embedded.block.turnto',
      patterns: [{ include }],
    },
  ],
});

export const grammar = {
  scopeName: 'turnto.injection',
  injectionSelector:
    'L:text.html.markdown -markup.raw -markup.fenced_code -markup.inline.raw -comment -meta.directive -meta.embedded',
  patterns: [
    fenced(String.raw`rule(?:\s+aloud)?`, '#rule'),
    fenced('declare', 'source.yaml'),
    { match: String.raw`(?:^|\G)\s*:::+\s*$`, name: DIRECTIVE },
    directive('go|see|call|abandon|table', [
      { match: String.raw`[^\[\](]+`, name: 'entity.name.function.turnto' },
      { begin: String.raw`\(`, end: String.raw`\)|(?=\])|$`, patterns: [CODE] },
    ]),
    directive(KEYWORDS.codeLabels.filter((name) => name !== 'if').join('|'), [CODE]),
    directive('if', [{ begin: ':', end: String.raw`(?=\])|$`, patterns: [{ include: '$self' }] }, CODE]),
    directive('[a-z][a-z0-9-]*', [{ include: '$self' }, { ...nested, patterns: [] }]),
  ],
  repository: {
    rule: { patterns: [{ match: '#.*', name: 'comment.line.turnto' }, CODE] },
    code: {
      patterns: [
        ...['"', "'"].map((quote) => ({
          name: 'string.quoted.turnto',
          begin: quote,
          end: `${quote}|$`,
          patterns: [
            { match: String.raw`\\.` },
            { name: 'meta.template.expression.turnto', begin: String.raw`\{`, end: String.raw`\}|$`, patterns: [CODE] },
          ],
        })),
        nested,
        { match: String.raw`\b(?:\d*d(?:0-9|\d+|%)(?:k[hl]\d+)?|\d+)(?!\w)`, name: 'constant.numeric.turnto' },
        { match: anyOf(KEYWORDS.constant), name: 'constant.language.turnto' },
        {
          match: anyOf([...KEYWORDS.statement, ...KEYWORDS.clause, ...KEYWORDS.operator]),
          name: 'keyword.control.turnto',
        },
        { match: String.raw`@[\w-]+|\w+(?=\()`, name: 'entity.name.function.turnto' },
        { match: String.raw`\w+`, name: 'variable.other.turnto' },
        { match: '[-+*/=<>!]+', name: 'keyword.operator.turnto' },
      ],
    },
  },
};
