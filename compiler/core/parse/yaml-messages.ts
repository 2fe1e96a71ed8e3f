import type { ErrorObject } from 'ajv';
import { distance } from 'fastest-levenshtein';
import { type Document, isNode } from 'yaml';
import { inSeries } from '../../../engine/words.ts';
import { didYouMean } from '../diagnostics/suggest.ts';
import { likelyParent } from './yaml-nesting.ts';
import { quoteIt } from './yaml-repairs.ts';

const SYNTAX_HINTS: Record<string, string> = {
  TAG_RESOLVE_FAILED: 'In YAML a value cannot begin with "!". Write "not" instead, or put the value in quotes.',
  BLOCK_AS_IMPLICIT_KEY: 'A value that has ": " in it needs quotes round it.',
  MULTIPLE_DOCS: 'Remove this line. A file holds one document, so put what follows into it, or into a file of its own.',
  DUPLICATE_KEY:
    'Give each key once. If this one belongs to a key above, indent it; if it begins a new item, put "- " before it.',
  TAB_AS_INDENT: 'Indent with spaces, not tabs.',
  BAD_ALIAS: 'A text that begins with * needs quotes round it.',
  BAD_SCALAR_START: 'Put the value in quotes.',
};

/** What word processors, editors and pasting do to a line of YAML. */
const RETYPED: [RegExp, string][] = [
  [/^ *\t/, 'Indent with spaces, not tabs.'],
  [/^```/, 'Remove the lines of backticks. They belong to the page that this was copied from.'],
  [/(:|^\s*-) +[“‘„]/, 'YAML does not know curly quotes. Put straight ones (") round the value.'],
  [/^\s*[–—•]/, 'Begin an item of a list with a hyphen (-), not a dash or a bullet.'],
];

export const retypedHint = (line: string): string | undefined => RETYPED.find(([pattern]) => pattern.test(line))?.[1];

export const syntaxHint = (code: string): string =>
  SYNTAX_HINTS[code] ??
  'Check the indentation, and put quotes round a value that has ": " in it or begins with [, {, * or a quote.';

export interface SchemaFault {
  path: string[];
  /** Point at the key, not at its value. */
  atKey: boolean;
  message: string;
  hint: string;
  /** The key that an unknown one may have been meant to stand under. */
  parent?: string;
}

const TYPE_WORDS: Record<string, string> = {
  string: 'text',
  integer: 'a whole number',
  number: 'a number',
  boolean: 'true or false',
  array: 'a list',
  object: 'a set of keys and values',
  null: 'empty',
};

export const pathOf = ({ instancePath }: ErrorObject): string[] =>
  instancePath
    .split('/')
    .slice(1)
    .map((key) => key.replaceAll('~1', '/').replaceAll('~0', '~'));

function faultFor(error: ErrorObject, document: Document, source: string): SchemaFault {
  const { keyword, params, parentSchema, message, propertyName } = error;
  const path = pathOf(error);
  const key = path.findLast((step) => !/^\d+$/.test(step));
  const subject =
    path.length === 0 ? 'This file' : key === path.at(-1) ? `"${key}"` : `This item${key ? ` of "${key}"` : ''}`;
  const about: string = parentSchema?.description ?? 'See docs/format.md and docs/rules.md.';
  if (propertyName !== undefined) {
    return {
      path: [...path, propertyName],
      atKey: true,
      message: `"${propertyName}" cannot be a name here.`,
      hint: about,
    };
  }
  switch (keyword) {
    case 'additionalProperties': {
      const unknown: string = params.additionalProperty;
      const known = Object.keys(parentSchema?.properties ?? {});
      const isTypo = known.some((other) => distance(unknown, other) <= Math.max(1, other.length / 4));
      const parent = isTypo ? undefined : likelyParent(document.getIn(path, true), unknown);
      const indent = parent ? `If it belongs to "${parent.name}", indent it under that. ` : '';
      const hint = parent?.isEmpty
        ? indent.trim()
        : indent + didYouMean(unknown, known, `The keys here are ${inSeries(known)}.`);
      return {
        path: [...path, unknown],
        atKey: true,
        message: `There is no key "${unknown}" here.`,
        hint,
        ...(parent && { parent: parent.name }),
      };
    }
    case 'required':
      return {
        path,
        atKey: true,
        message: `${subject} needs "${params.missingProperty}".`,
        hint: document.hasIn([...path, params.missingProperty])
          ? `Nothing stands after "${params.missingProperty}:", or indented under it.`
          : `Add a line that begins "${params.missingProperty}:".`,
      };
    case 'type': {
      const types = [params.type].flat().map((type: string) => TYPE_WORDS[type] ?? type);
      const node = document.getIn(path, true);
      const typed = isNode(node) ? source.slice(node.range?.[0], node.range?.[1]).trim() : '';
      // On one line, "[sighs]" and "Maps: Ann" were most likely meant as text.
      const isText = types.includes('text') && error.data !== null && !typed.includes('\n');
      const isMissingSpace = types.includes(TYPE_WORDS.object ?? '') && /^[^\s:]+:\S/.test(typed);
      const hint = isText
        ? quoteIt(typed)
        : isMissingSpace
          ? 'Put a space after each colon.'
          : typed
            ? about
            : `Nothing stands after it, or indented under it. ${about}`;
      return { path, atKey: false, message: `${subject} should be ${inSeries(types, 'or')}.`, hint };
    }
    case 'enum':
      return {
        path,
        atKey: false,
        message: `${subject} should be ${inSeries(params.allowedValues.map(String), 'or')}.`,
        hint: about,
      };
    case 'pattern':
      return { path, atKey: false, message: `${subject} is not written in a way that turnto can read.`, hint: about };
    default:
      return { path, atKey: false, message: `${subject} ${message}.`, hint: about };
  }
}

/** Ajv's errors, rewritten for people. Those that only sum up others are dropped. */
export const schemaFaults = (errors: ErrorObject[], document: Document, source: string): SchemaFault[] =>
  errors
    .filter(({ keyword }) => keyword !== 'if' && keyword !== 'propertyNames')
    .map((error) => faultFor(error, document, source));
