import { capitalise, inSeries } from '../../../../engine/words.ts';
import type { Expr } from '../../../../schema/expression.ts';
import type { FigureSpec, ViewSpec } from '../../../../schema/generated/book.ts';
import type { View, ViewFigure } from '../../../../schema/graph.ts';
import type { Type } from '../../../../schema/value.ts';
import { parseAs, parseExpression } from '../../parse/code.ts';
import type { Yaml } from '../../parse/yaml.ts';
import { Env } from '../types/env.ts';
import { asText, check, checkList, expectSteady, steady } from '../types/expression.ts';
import { membersOf } from '../types/names.ts';
import { FLAG, HEX, listOf, NUMBER, TEXT } from '../types/types.ts';
import { type Symbols, spaced } from './symbols.ts';

const TYPES = ['figures', 'track', 'list', 'sides', 'icons'] as const;

const expression = (yaml: Yaml, env: Env, type: Type): Expr =>
  expectSteady(parseExpression(yaml.source, env.symbols.diagnostics), env, type);

function figureOf(yaml: Yaml, env: Env): ViewFigure {
  const spec = yaml.as<FigureSpec>();
  const node = parseExpression((spec.get('value') ?? yaml).source, env.symbols.diagnostics);
  const found = check(node, env);
  const name = node.kind === 'name' || node.kind === 'member' ? node.name : '';
  const item = env.slots[0] && membersOf(env.slots[0].type, env.symbols)?.get(name);
  const label =
    spec.get('label')?.text ??
    capitalise((item ?? env.symbols.values.get(name))?.label ?? spaced(name === 'it' ? '' : name));
  const [of, guard, note] = [spec.get('of'), spec.get('if'), spec.get('note')];
  return {
    label,
    value: steady(found.type.kind === 'flag' ? found.expr : asText(found, env), node.span, env),
    ...(['number', 'flag'].includes(found.type.kind) ? {} : { wordy: true }),
    ...(note ? { note: note.text } : {}),
    ...(of ? { of: expression(of, env, NUMBER) } : {}),
    ...(guard ? { if: expression(guard, env, FLAG) } : {}),
  };
}

function listIn(yaml: Yaml | undefined, env: Env): { expr: Expr; item: Type } {
  if (!yaml) return { expr: env.unknown.expr, item: env.unknown.type };
  const node = parseExpression(yaml.source, env.symbols.diagnostics);
  const { expr, item } = checkList(node, env);
  return { expr: steady(expr, node.span, env), item };
}

function columnsOf(spec: Yaml<ViewSpec>, item: Type, env: Env): ViewFigure[] {
  const inner = env.withItem(item);
  const itself = { label: '', value: asText(inner.typed({ op: 'slot', index: 0 }, item), inner) };
  return (
    spec
      .get('columns')
      ?.items()
      .map((column) => figureOf(column, inner)) ?? [itself]
  );
}

function viewOf(spec: Yaml<ViewSpec>, env: Env): View[] {
  const [type, ...others] = TYPES.filter((key) => spec.get(key));
  const given = type && spec.at(type);
  if (!given || others.length > 0) {
    env.fail(
      'schema',
      spec.span,
      `A view needs exactly one of ${inSeries([...TYPES])}.`,
      'Make a view for each thing to show.',
    );
    return [];
  }
  const guard = spec.get('if');
  const { from = 1, to, group, lines, icon = 'flag' } = spec.value;
  const shared = { title: spec.get('title')?.text ?? '', ...(guard ? { if: expression(guard, env, FLAG) } : {}) };
  switch (type) {
    case 'figures':
      return [
        {
          ...shared,
          type,
          figures: given
            .as<unknown[]>()
            .items()
            .map((figure) => figureOf(figure, env)),
        },
      ];
    case 'track':
      if (to === undefined || to < from || to - from > 1000)
        env.fail(
          'schema',
          given.keySpan,
          'A track needs a "to", from 0 to 1,000 above its "from".',
          'Add a line such as "to: 20".',
        );
      return [
        { ...shared, type, value: expression(given, env, NUMBER), from, to: to ?? from, ...(group ? { group } : {}) },
      ];
    case 'list': {
      const { expr, item } = listIn(given, env);
      return [
        { ...shared, type, list: expr, columns: columnsOf(spec, item, env), ...(lines === undefined ? {} : { lines }) },
      ];
    }
    case 'sides': {
      const specs = spec.get('sides')?.items() ?? [];
      const { item } = listIn(specs[0]?.get('list'), env);
      const sides = specs.flatMap((side) =>
        side.get('list')
          ? [{ title: side.at('title').text, list: expression(side.at('list'), env, listOf(item)) }]
          : [],
      );
      return [{ ...shared, type, sides, columns: columnsOf(spec, item, env) }];
    }
    case 'icons': {
      const template = spec.get('label');
      const node = template && parseAs('WholeTemplate', template.source, env.symbols.diagnostics);
      const label = node ? expectSteady(node, env.withItem(HEX), TEXT) : env.literal(shared.title, TEXT).expr;
      return [{ ...shared, type, hexes: expression(given, env, listOf(HEX)), icon, label }];
    }
  }
}

/** A flag is shown only once it is true, so that the sheet gives nothing away. */
function defaultViews(symbols: Symbols): View[] {
  const figures = [...symbols.values.values()].flatMap((symbol): ViewFigure[] => {
    const { kind } = symbol.type();
    if (symbol.hidden || symbol.formula || (kind !== 'number' && kind !== 'flag')) return [];
    const value: Expr = { op: 'state', name: symbol.name };
    const { max } = symbol.bounds();
    return [
      {
        label: capitalise(symbol.label),
        value,
        ...(max ? { of: max } : {}),
        ...(kind === 'flag' ? { if: value } : {}),
      },
    ];
  });
  return figures.length > 0 ? [{ type: 'figures', title: '', figures }] : [];
}

export function resolveViews(views: Yaml<ViewSpec[]> | undefined, symbols: Symbols): View[] {
  return views ? views.items().flatMap((spec) => viewOf(spec, new Env(symbols))) : defaultViews(symbols);
}
