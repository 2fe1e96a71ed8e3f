import { inSeries } from '../../../../engine/words.ts';
import type { Expr } from '../../../../schema/expression.ts';
import type { Parameter } from '../../../../schema/graph.ts';
import { alsoAt, placeOf } from '../../diagnostics/diagnostics.ts';
import type { Span } from '../../diagnostics/source.ts';
import { didYouMean } from '../../diagnostics/suggest.ts';
import type { Argument, ParameterNode } from '../../parse/syntax.ts';
import { noteCursor } from '../names/cursor.ts';
import type { Symbols } from '../names/symbols.ts';
import { ownerOf } from './annotations.ts';
import { checkName, Env, rivalOf } from './env.ts';
import { check, conform, expect } from './expression.ts';
import { noteArgument, setsWith } from './names.ts';
import { describeType, isVague, resolveType, SECTION, UNKNOWN } from './types.ts';
import { literalOf } from './walk.ts';

export function checkParameters(nodes: ParameterNode[], owner: string, symbols: Symbols): Parameter[] {
  const parameters = typedParameters(nodes, symbols);
  for (const [index, { name, span }] of nodes.map((node) => node.name).entries())
    symbols.references.add({ kind: 'argument', name, owner, span, declared: span, type: parameters[index]?.type });
  for (const parameter of parameters) ownerOf.set(parameter, owner);
  return parameters;
}

function typedParameters(nodes: ParameterNode[], symbols: Symbols): Parameter[] {
  const env = new Env(symbols);
  return nodes.map(({ name: { name, span }, type: typeNode, fallback }, index) => {
    checkName(name, span, symbols);
    const taken =
      nodes.slice(0, index).find((earlier) => earlier.name.name === name)?.name ?? rivalOf({ name, span }, symbols);
    if (taken)
      env.fail(
        'duplicate-name',
        span,
        `There is already a value called "${name}".`,
        `It is at ${placeOf(taken.span)}. Give the argument another name.`,
        alsoAt(taken.span),
      );
    if (
      fallback?.kind === 'name' &&
      fallback.name === 'caller' &&
      (typeNode
        ? typeNode.name === 'section'
        : !symbols.findValue(fallback) && setsWith(fallback, symbols).length === 0) &&
      !symbols.findSection('caller', span)
    )
      return { name, type: SECTION, default: null, caller: true };
    const declared = typeNode ? resolveType(typeNode, symbols) : undefined;
    const given = fallback ? check(fallback, env, declared) : undefined;
    const type = declared ?? given?.type;
    if (!type || isVague(type))
      env.fail(
        'bad-arguments',
        span,
        `"${name}" needs a type.`,
        `Write "${name}: number", or give it a default: "${name} = 0".`,
      );
    if (!given || !fallback) return { name, type: type ?? UNKNOWN };
    const value = literalOf(conform(given, type ?? UNKNOWN, fallback.span, env), symbols);
    if (value === undefined)
      env.fail(
        'bad-arguments',
        fallback.span,
        'A default must be written out.',
        'Give a plain number, word or text. Let it be none or 0, and work the rest out in the section.',
      );
    return { name, type: type ?? UNKNOWN, default: value ?? null };
  });
}

/** Gives an expression for every parameter, in the parameters' order, with the defaults filled in. */
export function bindArguments(
  args: Argument[],
  takes: Parameter[],
  callee: { name: string; span: Span },
  env: Env,
): Record<string, Expr> {
  const given = new Map<string, Expr>();
  const names = takes.map(({ name }) => name);
  const usage =
    takes.length > 0
      ? `It takes ${inSeries(names)}.`
      : 'It takes none. A section declares them with ::takes[amount: number].';
  const bind = ({ name, value }: (typeof args)[number], index: number): void => {
    const parameter = name ? takes.find((candidate) => candidate.name === name.name) : takes[index];
    if (name) noteArgument(parameter, name.span, env.symbols);
    else if (value.kind === 'name' && takes.length > 1)
      noteCursor(env.symbols, value.name, value.span, () => ({
        what: 'argument',
        takes: takes.filter((one) => !given.has(one.name) && !args.some((other) => other.name?.name === one.name)),
      }));
    if (!parameter && name)
      env.fail(
        'bad-arguments',
        name.span,
        `${callee.name} has no argument "${name.name}".`,
        didYouMean(name.name, names, usage),
      );
    else if (!parameter) env.fail('bad-arguments', value.span, `${callee.name} is given too many arguments.`, usage);
    else if (given.has(parameter.name))
      env.fail('bad-arguments', value.span, `"${parameter.name}" is given twice.`, usage);
    else given.set(parameter.name, expect(value, env, parameter.type));
  };
  const { failed } = env.symbols.diagnostics.attempt(() => args.forEach(bind));
  const fallback = ({ name, type, default: value, caller }: Parameter): Expr => {
    if (caller) return env.literal(env.section ?? null, type).expr;
    if (value !== undefined) return env.literal(value, type).expr;
    if (!failed)
      env.fail(
        'bad-arguments',
        callee.span,
        `${callee.name} needs "${name}", which is ${describeType(type)}.`,
        `Write ${callee.name}(${name}: …).`,
      );
    return env.unknown.expr;
  };
  return Object.fromEntries(
    takes.map((parameter) => [parameter.name, given.get(parameter.name) ?? fallback(parameter)]),
  );
}
