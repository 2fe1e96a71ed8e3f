import type { Expr } from '../../../schema/expression.ts';
import type { ScenarioFile, ScenarioSpec } from '../../../schema/generated/scenario.ts';
import { validateScenarios } from '../../../schema/generated/validators.js';
import type { SectionCode } from '../../../schema/graph.ts';
import { locate, type Source, textOf } from '../../core/diagnostics/source.ts';
import type { Context } from '../../core/lower/context.ts';
import type { LoweredBook } from '../../core/lower/lowered.ts';
import { contextFor } from '../../core/lower/sections.ts';
import { lowerBlock } from '../../core/lower/statements.ts';
import { destinationOf } from '../../core/lower/targets.ts';
import { parseExpression, parseTarget } from '../../core/parse/code.ts';
import { parseRule } from '../../core/parse/rule-lines.ts';
import { parseYaml, type Yaml } from '../../core/parse/yaml.ts';
import { resolveSection } from '../../core/semantics/names/resolve.ts';
import { expectSteady } from '../../core/semantics/types/expression.ts';
import { FLAG, UNKNOWN } from '../../core/semantics/types/types.ts';

export interface Expectation {
  written: string;
  test: Expr;
  /** The left side of a comparison, to say what it was instead. */
  subject?: { written: string; value: Expr };
}

export interface Scenario {
  name: string;
  file: string;
  line: number;
  spec: ScenarioSpec;
  /** Runs the setup, marks its end with a checkpoint, then calls the start. */
  harness: SectionCode;
  expectations: Expectation[];
  skip: string[];
  reaches: string[];
  avoids: string[];
}

export const HARNESS = '$scenario';

function expectationOf(yaml: Yaml, cx: Context): Expectation {
  const { diagnostics } = cx.env.symbols;
  const node = parseExpression(yaml.source, diagnostics);
  const test = expectSteady(node, cx.env, FLAG);
  const compares = node.kind === 'binary' && test.op === 'binary' && /^[=!<>]/.test(test.operator);
  return {
    written: yaml.text,
    test,
    ...(compares ? { subject: { written: textOf(node.left.span), value: test.left } } : {}),
  };
}

function prepare(yaml: Yaml<ScenarioSpec>, book: LoweredBook): Scenario {
  const { symbols, diagnostics } = book;
  const { span } = yaml;
  const cx: Context = { ...contextFor(HARNESS, book), inRule: true };
  const [setup, start] = [yaml.get('setup'), yaml.get('start')];
  if (setup) lowerBlock(parseRule(setup.source, diagnostics), cx);
  cx.unit.emit({ op: 'checkpoint' }, span);
  const destination = destinationOf(
    start
      ? parseTarget(start.source, diagnostics)
      : { section: { id: book.graph.opening ?? book.graph.start, span }, args: [], span },
    'call',
    cx,
  );
  if (destination) cx.unit.emit({ op: 'call', target: destination.target, into: 'result' }, span);
  cx.unit.emit({ op: 'return' }, span);
  cx.env.provide({ name: 'result', type: destination?.section?.gives ?? UNKNOWN, span, changed: true });
  const sections = (key: 'skip' | 'reaches' | 'avoids'): string[] =>
    yaml
      .get(key)
      ?.items()
      .flatMap(({ text, span }) => resolveSection(symbols, { id: text, span })?.id ?? []) ?? [];
  return {
    name: yaml.get('name')?.text ?? '',
    ...locate(span),
    spec: yaml.value,
    harness: { id: HARNESS, title: 'Setup', quiet: true, ...cx.unit.finish(span.source.file) },
    expectations:
      yaml
        .get('expect')
        ?.items()
        .map((item) => expectationOf(item, cx)) ?? [],
    skip: sections('skip'),
    reaches: sections('reaches'),
    avoids: sections('avoids'),
  };
}

/** Faults in the files are added to the book's diagnostics. */
export function prepareScenarios(files: Source[], book: LoweredBook): Scenario[] {
  return files.flatMap(
    (file) =>
      parseYaml<ScenarioFile>(file, validateScenarios, book.diagnostics)
        ?.root.items()
        .map((yaml) => prepare(yaml, book)) ?? [],
  );
}
