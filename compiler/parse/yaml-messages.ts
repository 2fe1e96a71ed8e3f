import type { ErrorObject } from 'ajv';
import { inSeries } from '../../engine/words.ts';
import { didYouMean } from '../diagnostics/suggest.ts';

const SYNTAX_HINTS: Record<string, string> = {
  TAG_RESOLVE_FAILED: 'In YAML a value cannot begin with "!". Write "not" instead, or put the value in quotes.',
  BLOCK_AS_IMPLICIT_KEY: 'A value that has ": " in it needs quotes round it.',
  MULTIPLE_DOCS: 'Remove this line of dashes, and what repeats after it.',
  DUPLICATE_KEY: 'Give each key once.',
  TAB_AS_INDENT: 'Indent with spaces, not tabs.',
  BAD_SCALAR_START: 'Put the value in quotes.',
};

/** What word processors, editors and pasting do to a line of YAML. */
const RETYPED: [RegExp, string][] = [
  [/^ *\t/, 'Indent with spaces, not tabs.'],
  [/^```/, 'Remove the lines of backticks. They belong to the page that this was copied from.'],
  [/(:|^\s*-) +[“‘„]/, 'YAML does not know curly quotes. Put straight ones (") round the value.'],
  [/^\s*[–—•]/, 'Begin an item of a list with a hyphen (-), not a dash or a bullet.'],
];

export const syntaxHint = (code: string, line: string): string =>
  RETYPED.find(([pattern]) => pattern.test(line))?.[1] ??
  SYNTAX_HINTS[code] ??
  'Check the indentation, and put quotes round a value that has ": " in it or begins with [, {, * or a quote.';

export interface SchemaFault {
  path: string[];
  /** Point at the key, not at its value. */
  atKey: boolean;
  message: string;
  hint: string;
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

function faultFor({ keyword, instancePath, params, parentSchema, message, propertyName }: ErrorObject): SchemaFault {
  const path = instancePath
    .split('/')
    .slice(1)
    .map((key) => key.replaceAll('~1', '/').replaceAll('~0', '~'));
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
      const hint = didYouMean(unknown, known, `The keys here are ${inSeries(known)}.`);
      return { path: [...path, unknown], atKey: true, message: `There is no key "${unknown}" here.`, hint };
    }
    case 'required':
      return {
        path,
        atKey: true,
        message: `${subject} needs "${params.missingProperty}".`,
        hint: `Add a line that begins "${params.missingProperty}:".`,
      };
    case 'type': {
      const types = [params.type].flat().map((type: string) => TYPE_WORDS[type] ?? type);
      return { path, atKey: false, message: `${subject} should be ${inSeries(types, 'or')}.`, hint: about };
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
export const schemaFaults = (errors: ErrorObject[]): SchemaFault[] =>
  errors.filter(({ keyword }) => keyword !== 'if' && keyword !== 'propertyNames').map(faultFor);
