import type { SettingSpec } from '../../../schema/generated/book.ts';
import type { Span } from '../diagnostics/source.ts';
import { parseExpression } from '../parse/code.ts';
import type { Yaml } from '../parse/yaml.ts';
import { isMapping } from '../parse/yaml-composed.ts';
import type { Symbols } from '../semantics/names/symbols.ts';
import { cellValue } from '../semantics/names/tables.ts';
import { typeIn } from '../semantics/names/values.ts';
import { type Checked, Env } from '../semantics/types/env.ts';
import { expect } from '../semantics/types/expression.ts';
import { totalsOf } from '../semantics/types/totals.ts';
import { describeType, NUMBER } from '../semantics/types/types.ts';
import type { Given } from './given.ts';
import { qualified } from './library.ts';

function readSetting(name: string, spec: Yaml<SettingSpec>, given: Yaml | undefined, env: Env): Checked {
  const { symbols } = env;
  const typed = spec.get('type');
  if (!typed) return env.unknown;
  const written = given ?? spec.get('default');
  const isDice = typed.text === 'dice';
  const type = isDice ? NUMBER : typeIn(typed, symbols);
  const about = spec.get('about')?.text.replace(/[^.!?]$/, '$&.');
  const fail = (at: Span, wanted: string): Checked =>
    env.fail('schema', at, `"${name}" should be ${wanted}.`, about ?? 'Change it, or leave it out.');
  if (written && (isMapping(written) || (isDice && Array.isArray(written.value))))
    return fail(written.span, isDice ? 'a number or dice' : describeType(type));
  const { result: found, failed } = symbols.diagnostics.attempt(() =>
    written && isDice
      ? {
          ...env.typed(expect(parseExpression(written.source, symbols.diagnostics), env, type), type),
          notation: written.text,
        }
      : env.literal(
          cellValue(written, type, env, (at, wanted) => fail(at, describeType(wanted))),
          type,
        ),
  );
  const { min = -Infinity, max = Infinity } = spec.value;
  if (!given || failed || type.kind !== 'number') return found;
  // Nothing is known of the totals of what depends on play, and those have no ends.
  const ends = totalsOf(found.expr, symbols).flat().filter(Number.isFinite);
  const wanted = ends.some((end) => end < min) ? `${min} or more` : ends.some((end) => end > max) && `${max} or less`;
  return wanted ? fail(given.span, wanted + (new Set(ends).size > 1 ? ', whatever is rolled' : '')) : found;
}

/** Each use of a setting gets an expression of its own, since dice are explained where they stand. */
export function nameSettings({ settings }: Given, symbols: Symbols): void {
  const env = new Env(symbols);
  for (const library of symbols.scopes.libraries) {
    for (const [name, spec] of library.file.get('settings')?.entries() ?? []) {
      const id = qualified(library, name);
      const given = settings.get(id);
      if (name === 'views')
        env.fail('bad-library', spec.keySpan, 'Every library already has the setting "views".', 'Choose another name.');
      if (given) symbols.scopes.replacements.push({ name: `settings.${name}`, span: given.span });
      let isOpen = false;
      symbols.settings.set(id, () => {
        if (isOpen)
          return env.fail('bad-expression', spec.keySpan, `"${name}" is worked out from itself.`, 'Give it outright.');
        isOpen = true;
        const found = readSetting(name, spec, given, env);
        isOpen = false;
        return found;
      });
    }
  }
}
