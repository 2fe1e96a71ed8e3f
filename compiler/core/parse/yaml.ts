import { type Document, isAlias, isMap, isScalar, isSeq, type Node } from 'yaml';
import type { Diagnostics } from '../diagnostics/diagnostics.ts';
import { decoded, type Source, type Span, spanOf } from '../diagnostics/source.ts';
import { figure, LIMITS } from '../limits.ts';
import { dataOf, remove, type Validator } from './yaml-data.ts';
import { readDocument } from './yaml-document.ts';
import { lossesIn, takeStrayKeys } from './yaml-losses.ts';
import { schemaFaults } from './yaml-messages.ts';
import { misplacedKeys } from './yaml-nesting.ts';

export type Path = (string | number)[];

/** A value in a YAML file, which knows where it stands. */
export class Yaml<Data = unknown> {
  constructor(
    private readonly file: Source,
    private readonly document: Document,
    readonly value: Data,
    private readonly node: Node | undefined,
    /** Its key in a mapping, or else the nearest thing to point at. */
    readonly keySpan: Span,
  ) {}

  get span(): Span {
    const [start = 0, end = 0] = this.node?.range ?? [];
    return end > start ? spanOf(this.file, start, end) : this.keySpan;
  }

  /** A scalar, exactly as typed. */
  get text(): string {
    return String(this.value ?? '');
  }

  /** A scalar as a source of its own, so that a fault inside it is reported at the right column. */
  get source(): Source {
    const { span } = this;
    const isBlock = isScalar(this.node) && this.node.type?.startsWith('BLOCK');
    const start = isBlock ? Math.min(span.end, this.file.text.indexOf('\n', span.start) + 1) : span.start;
    return decoded({ ...span, start }, this.text);
  }

  /** The same place, known to hold one of the forms that its schema allows. */
  as<Narrower>(): Yaml<Narrower> {
    return this as unknown as Yaml<Narrower>;
  }

  get<Key extends keyof Data & (string | number)>(key: Key): Yaml<NonNullable<Data[Key]>> | undefined {
    const holder = this.value as Record<string | number, unknown> | null;
    const present = typeof holder === 'object' && holder && Object.hasOwn(holder, key) && holder[key] !== null;
    return present ? (this.at(key) as Yaml<NonNullable<Data[Key]>>) : undefined;
  }

  at(key: string | number): Yaml {
    const node = isAlias(this.node) ? this.node.resolve(this.document) : this.node;
    const value = (this.value as Record<string | number, unknown> | undefined)?.[key];
    const pair = isMap(node)
      ? node.items.find((item) => isScalar(item.key) && String(item.key.value) === String(key))
      : undefined;
    const child = (isSeq(node) ? node.items[Number(key)] : pair?.value) as Node | undefined;
    const [start, end] = (pair?.key as Node | undefined)?.range ?? child?.range ?? [];
    const keySpan = start === undefined ? this.keySpan : spanOf(this.file, start, end);
    return new Yaml(this.file, this.document, value, child ?? undefined, keySpan);
  }

  items(): Yaml<Data extends (infer Item)[] ? Item : never>[] {
    // Unlike map, flatMap drops the holes that faulty items leave.
    return (Array.isArray(this.value) ? this.value : []).flatMap((_, index) => [this.at(index).as()]);
  }

  /** In the order written, even where the keys are numbers. */
  entries(): [string, Yaml<NonNullable<Data[keyof Data]>>][] {
    const entries = Object.keys(this.value ?? {}).map((key): [string, Yaml<never>] => [key, this.at(key).as()]);
    return entries.sort(([, a], [, b]) => a.keySpan.start - b.keySpan.start);
  }
}

export interface ParsedYaml<Data> {
  root: Yaml<Data>;
  /** False if faulty parts were left out, in which case what is missing from it proves nothing. */
  whole: boolean;
  /** What was left out may have declared names, so their uses are not at fault. */
  lacksNames?: boolean;
}

const DECLARING = ['use', 'state', 'kinds', 'sets', 'moments', 'rolls', 'menus'];

const parsedWith = new WeakMap<Validator, WeakMap<Source, unknown>>();

/** Reports every fault. Then it leaves out what is faulty, so that the rest can still be checked. */
export function parseYaml<Data>(
  source: Source,
  validate: Validator,
  diagnostics: Diagnostics,
): ParsedYaml<Data> | undefined {
  const parsed = parsedWith.get(validate) ?? new WeakMap();
  parsedWith.set(validate, parsed);
  return diagnostics.memo(parsed, source, () => parseAfresh(source, validate, diagnostics)) as
    | ParsedYaml<Data>
    | undefined;
}

function parseAfresh<Data>(
  source: Source,
  validate: Validator,
  diagnostics: Diagnostics,
): ParsedYaml<Data> | undefined {
  const { text } = source;
  const misfits = (trial: Document, mended: string): number =>
    misplacedKeys(trial).length + lossesIn(mended, trial).length + (dataOf(trial, validate)?.errors.length ?? 1);
  const document = readDocument(source, misfits, diagnostics);
  if (!document) return undefined;
  const misplaced = misplacedKeys(document);
  for (const { start, end, message, hint } of misplaced)
    diagnostics.report('schema', spanOf(source, start, end), message, hint);
  if (misplaced.length > 0) return undefined;
  const strays = takeStrayKeys(text, document);
  for (const { start, end, message, hint, isSure } of [...strays, ...lossesIn(text, document)])
    diagnostics.report(isSure ? 'schema' : 'unquoted-text', spanOf(source, start, end), message, hint);
  const { data, errors } = dataOf(document, validate) ?? {};
  if (!errors) {
    diagnostics.report(
      'schema',
      spanOf(source, 0, 1),
      'The aliases in this file cannot be followed.',
      `An *alias may not stand inside its own &anchor. They may make ${figure(LIMITS.yamlAliases)} copies at most.`,
    );
    return undefined;
  }
  const root = new Yaml(source, document, data as Data, document.contents ?? undefined, spanOf(source, 0, 1));
  if (errors.length === 0) return { root, whole: !strays.some(({ isSure }) => isSure) };

  const faults = schemaFaults(errors, document, text);
  for (const { path, atKey, message, hint } of faults) {
    const place = path.reduce<Yaml>((yaml, key) => yaml.at(key), root);
    diagnostics.report('schema', atKey ? place.keySpan : place.span, message, hint);
  }
  for (const { path } of faults) if (path.length > 0) remove(data, path);
  const usable = typeof data === 'object' && !faults.some(({ path, atKey }) => path.length === 0 && !atKey);
  const lacksNames = faults.some(({ path, parent }) =>
    DECLARING.includes(parent ?? (path.length <= 2 ? String(path[0]) : '')),
  );
  return usable ? { root, whole: false, lacksNames } : undefined;
}
