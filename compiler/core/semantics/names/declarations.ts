import type { Declarations, HookSpec, ValueSpec } from '../../../../schema/generated/book.ts';
import type { Field, GraphCore, StateValue } from '../../../../schema/graph.ts';
import type { Span } from '../../diagnostics/source.ts';
import { msg } from '../../language/message.ts';
import { unqualified } from '../../libraries/library.ts';
import { inStartingOrder, withChanges } from '../../libraries/values.ts';
import { parseAs } from '../../parse/code.ts';
import type { Yaml } from '../../parse/yaml.ts';
import { checkParameters } from '../types/arguments.ts';
import { checkName, Env } from '../types/env.ts';
import { emptyValue, TEXT } from '../types/types.ts';
import { literalOf, walkThrough } from '../types/walk.ts';
import { define, resolveHook, resolveSection } from './resolve.ts';
import type { HookKind, KindSymbol, ValueSymbol } from './symbol-types.ts';
import { type Symbols, spaced } from './symbols.ts';
import { declareValue, fixedField } from './values.ts';

const HOOKS = { moments: 'moment', rolls: 'roll', menus: 'menu' } as const satisfies Record<string, HookKind>;

/** Reads `book.yaml` and the `declare` blocks: first their names, and once tables have theirs, what the names stand for. */
export class Declarer {
  private readonly specs = new Map<ValueSymbol, Yaml<ValueSpec>>();

  constructor(
    private readonly blocks: Yaml<Declarations>[],
    private readonly symbols: Symbols,
  ) {}

  private kind(id: string, span: Span): KindSymbol {
    const { kinds } = this.symbols;
    const kind = kinds.get(id) ?? { fields: new Map(), span };
    if (!kinds.has(id)) define(this.symbols, kinds, id, kind);
    return kind;
  }

  /** A library's own names get its name before them. */
  private idOf(names: Map<string, unknown>, name: string, { keySpan: span }: Yaml): string {
    const { scopes, diagnostics } = this.symbols;
    if (name.includes('.') && !scopes.ownerOf(name, span) && !scopes.incomplete)
      diagnostics.report(
        'schema',
        span,
        `"${name}" cannot be a name here.`,
        'A name is letters, digits and _. A dot comes only after the name of a library that is in use.',
      );
    return scopes.idIn(names, { name, span });
  }

  private value(names: Map<string, ValueSymbol>, typed: string, written: Yaml, kind?: string): void {
    checkName(typed, written.keySpan, this.symbols);
    const name = kind === undefined ? this.idOf(names, typed, written) : typed;
    const old = names.get(name);
    const replaced = old && this.symbols.scopes.mayReplace(written.keySpan, old.span) && this.specs.get(old);
    const yaml = replaced ? withChanges(replaced, written) : written;
    const symbol = declareValue(name, yaml, kind, this.symbols);
    if (define(this.symbols, names, name, symbol)) this.specs.set(symbol, yaml.as());
  }

  /** The map's terrains, sites and regions become sets, and fields of every hex. */
  nameMap(span: Span): void {
    const { map, sets, language } = this.symbols;
    if (!map) return;
    const { fields } = this.kind('hex', span);
    fields.set('name', fixedField('name', TEXT, span, language.text(msg('field-name'))));
    for (const id of ['terrain', 'site', 'region'] as const) {
      const legend = map[`${id}s`];
      sets.set(id, { members: new Map(legend.map((entry) => [entry.id, entry.label])), span });
      fields.set(id, fixedField(id, { kind: 'set', of: id }, span, language.text(msg(`field-${id}`))));
    }
  }

  nameAll(): void {
    const { symbols } = this;
    for (const block of this.blocks) {
      for (const [name, yaml] of block.get('state')?.entries() ?? []) this.value(symbols.values, name, yaml);
      for (const [id, yaml] of block.get('sets')?.entries() ?? []) {
        const words = Array.isArray(yaml.value)
          ? yaml.value.map((word) => [word, spaced(word)] as const)
          : yaml.entries().map(([word, label]) => [word, label.text] as const);
        const spans = Array.isArray(yaml.value)
          ? yaml
              .as<string[]>()
              .items()
              .map(({ text, span }) => [text, span] as const)
          : yaml.entries().map(([word, { keySpan }]) => [word, keySpan] as const);
        const set = { members: new Map(words.filter(Boolean)), spans: new Map(spans), span: yaml.keySpan };
        define(symbols, symbols.sets, this.idOf(symbols.sets, id, yaml), set);
      }
      for (const [typed, yaml] of block.get('kinds')?.entries() ?? []) {
        const id = this.idOf(symbols.kinds, typed, yaml);
        const { fields } = this.kind(id, yaml.keySpan);
        for (const tag of yaml.get('tags')?.items() ?? []) {
          checkName(tag.text, tag.span, symbols);
          define(symbols, fields, tag.text, fixedField(tag.text, { kind: 'flag' }, tag.span));
        }
        for (const [name, field] of yaml.entries()) if (name !== 'tags') this.value(fields, name, field, id);
      }
    }
  }

  nameHooks(): void {
    const { symbols } = this;
    const pending = this.blocks.flatMap((block) =>
      Object.entries(HOOKS).flatMap(([key, kind]) =>
        (block.get(key as keyof typeof HOOKS)?.entries() ?? []).map(([typed, yaml]) => {
          const name = this.idOf(symbols.hooks[kind], typed, yaml);
          const spec = yaml.as<HookSpec>();
          const label = (typeof yaml.value === 'string' ? yaml : spec.get('label'))?.text ?? spaced(unqualified(name));
          const outcomes = spec.get('words')?.value;
          const hook = {
            name,
            label,
            unit: spec.get('unit')?.text,
            plural: spec.get('plural')?.value,
            outcomes,
            unfolded: !!spec.get('unfolded')?.value,
            takes: [],
            span: yaml.keySpan,
          };
          define(symbols, symbols.hooks[kind], name, hook);
          return { hook, takes: spec.get('takes') };
        }),
      ),
    );
    for (const { hook, takes } of pending) {
      if (takes)
        Object.assign(hook, {
          takes: checkParameters(
            parseAs('WholeParameters', takes.source, symbols.diagnostics) ?? [],
            hook.name,
            symbols,
          ),
        });
    }
  }

  private common(symbol: ValueSymbol): Pick<Field, 'name' | 'label' | 'type' | 'min' | 'max' | 'resets'> {
    const resets = this.specs.get(symbol)?.get('resets');
    const moment = resets && resolveHook(this.symbols, 'moment', { name: resets.text, span: resets.span });
    return {
      name: symbol.name,
      label: symbol.label,
      type: symbol.type(),
      ...symbol.bounds(),
      ...(moment ? { resets: moment.name } : {}),
    };
  }

  private alarm(symbol: ValueSymbol, key: 'at-min' | 'at-max'): string | undefined {
    const target = this.specs.get(symbol)?.get(key);
    if (!target) return undefined;
    const bound = key === 'at-min' ? 'min' : 'max';
    const section = resolveSection(this.symbols, { id: target.text, span: target.span }, 'go');
    if (!symbol.bounds()[bound])
      this.symbols.diagnostics.report(
        'schema',
        target.keySpan,
        `"${key}" needs a "${bound}".`,
        `Add a line such as "${bound}: 0".`,
      );
    return section?.id;
  }

  private stateValue(symbol: ValueSymbol, earlier: Set<string>): StateValue[] {
    const shared = this.common(symbol);
    const start = symbol.start();
    if (!start) return [];
    walkThrough(start, this.symbols, (node) => {
      if (node.op !== 'state' || earlier.has(node.name)) return;
      new Env(this.symbols).fail(
        'unknown-variable',
        symbol.span,
        `"${symbol.name}" starts from "${node.name}", which has no start yet.`,
        'Values get their starts in the order written. Move this one below the other.',
      );
    });
    earlier.add(symbol.name);
    const [atMin, atMax] = [this.alarm(symbol, 'at-min'), this.alarm(symbol, 'at-max')];
    return [{ ...shared, start, ...(atMin ? { atMin } : {}), ...(atMax ? { atMax } : {}) }];
  }

  /** A start that is not written out is worked out by each `new` instead. */
  private field(symbol: ValueSymbol, kind: string): Field[] {
    const shared = this.common(symbol);
    const start = literalOf(symbol.start(), this.symbols);
    if (kind === 'hex' && symbol.start() && start === undefined) {
      this.symbols.diagnostics.report(
        'schema',
        symbol.span,
        "A hex's field must start as a plain value.",
        'Set it for particular hexes in the first section.',
      );
    }
    return symbol.formula ? [] : [{ ...shared, start: start === undefined ? emptyValue(shared.type) : start }];
  }

  build(): Pick<GraphCore, 'state' | 'kinds' | 'sets' | 'rolls'> {
    const { kinds, sets, hooks } = this.symbols;
    const earlier = new Set<string>();
    return {
      state: inStartingOrder(this.symbols).flatMap((symbol) => this.stateValue(symbol, earlier)),
      kinds: [...kinds].map(([id, { fields }]) => ({
        id,
        fields: [...fields.values()].flatMap((symbol) => this.field(symbol, id)),
      })),
      sets: [...sets].map(([id, { members }]) => ({
        id,
        members: [...members].map(([word, label]) => ({ id: word, label })),
      })),
      rolls: [...hooks.roll.values()].map(({ name, label }) => ({ id: name, label })),
    };
  }
}
