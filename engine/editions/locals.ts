import type { Parameter } from '../../schema/graph.ts';
import type { Frame, Values } from '../../schema/save.ts';
import type { Type } from '../../schema/value.ts';
import { evaluate } from '../evaluate.ts';
import { fingerprint } from '../outline.ts';
import { isTableUnit } from '../rulebook.ts';
import { type Scope, withLocals } from '../scope.ts';
import type { Edits } from './edits.ts';
import { liveLocals, localsIn, writtenBy } from './liveness.ts';
import { nearest, type Revision } from './revision.ts';
import { unlessFaulty } from './sheet.ts';
import type { Converter } from './values.ts';

/** The compiler names a local of its own for its purpose, and for the offset of the op that first sets it. */
const TEMPORARY = /^(\$[a-z]+)(\d+)$/;

/** How the body of a `once per visit` option begins. */
const SPENDING = fingerprint({
  op: 'set',
  place: { op: 'local', name: '$spent0' },
  how: '=',
  value: { op: 'value', value: true },
});

/** Carries locals into today's code. */
export class LocalsFitter {
  constructor(
    private readonly edits: Edits,
    private readonly scope: Scope,
    private readonly converter: Converter,
  ) {}

  /** Those that still fit their types. */
  converted(locals: Values, revision: Revision): Values {
    const parameters = this.parameters(revision);
    const typesOf = (name: string): Type[] | undefined => {
      const parameter = parameters.find((one) => one.name === name);
      return parameter ? [parameter.type] : revision.unit.locals?.[name];
    };
    return this.converter.locals(locals, typesOf);
  }

  /** Gives nothing if the section needs an argument that is not among them. */
  arguments(locals: Values, revision: Revision): Values | undefined {
    const kept = this.converted(locals, revision);
    const given = this.parameters(revision).map(({ name, default: fallback }) => [
      name,
      name in kept ? kept[name] : fallback,
    ]);
    return given.every(([, value]) => value !== undefined) ? Object.fromEntries(given) : undefined;
  }

  /**
   * The locals for going on at `at`, where the `links` have been gathered and a call is yet to set `awaited`.
   * Gives nothing if one that will be read cannot be had.
   */
  at(
    saved: Pick<Frame, 'at' | 'locals'>,
    at: number,
    revision: Revision,
    links: number[] = [],
    awaited?: string,
  ): Values | undefined {
    const renamed = Object.entries(saved.locals).flatMap(([name, value]) => {
      const today = revision.intact ? name : this.temporary(name, at - saved.at, revision);
      return today ? [[today, value]] : [];
    });
    const before: Values = Object.fromEntries(renamed);
    const locals = this.converted(before, revision);
    if (revision.intact && Object.keys(locals).length === renamed.length) return locals;
    // A local that is new since the save takes the value that its declaration would have given it.
    const supply = (name: string, upTo: number): boolean => {
      if (name in locals || name === awaited) return true;
      if (name in before) return false;
      const fallback = this.parameters(revision).find((one) => one.name === name)?.default;
      const declared = revision.code.findIndex((op) => writtenBy(op) === name);
      const op = declared < upTo ? revision.code[declared] : undefined;
      const ready = op?.op === 'set' && localsIn(op.value).every((other) => supply(other, declared));
      const value = ready ? unlessFaulty(() => evaluate(op.value, withLocals(this.scope, locals))) : fallback;
      if (value !== undefined) locals[name] = value;
      return value !== undefined;
    };
    return liveLocals(revision.code, [at, ...links]).every((name) => supply(name, at)) ? locals : undefined;
  }

  private parameters({ id }: Revision): Parameter[] {
    return (!isTableUnit(id) && this.scope.book.section(id).takes) || [];
  }

  /** Any other name is its own. `shift` is how far the frame's place has moved. */
  private temporary(name: string, shift: number, revision: Revision): string | undefined {
    const [, purpose, offset] = TEMPORARY.exec(name) ?? [];
    if (!purpose) return name;
    const from = Number(offset);
    if (purpose === '$spent' && !revision.blind) return this.spentFlag(from, revision);
    const alike = revision.code.flatMap((op, at) => (writtenBy(op) === purpose + at ? [at] : []));
    const to = revision.blind ? nearest(alike, from + shift) : revision.counterpart(from);
    return to === undefined ? undefined : purpose + to;
  }

  /** The flags of a question's `once per visit` options are cleared just before it, in the order of those options. */
  private spentFlag(from: number, revision: Revision): string | undefined {
    const question = revision.outline?.options?.find(([at]) => at > from)?.[0] ?? -1;
    const flagged = this.edits
      .options(revision)
      .ofQuestion(question)
      .filter(({ body }) => revision.old?.[body] === SPENDING);
    const op = revision.code[flagged.at(from - question)?.today?.body ?? -1];
    return op && fingerprint(op) === SPENDING ? writtenBy(op) : undefined;
  }
}
