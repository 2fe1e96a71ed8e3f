import { createHash } from 'node:crypto';
import type { Op } from '../../schema/code.ts';
import type { Unit } from '../../schema/graph.ts';
import { locate, type Span } from '../diagnostics/source.ts';

/** Wording moves no offset, so it is left out of the hash: a saved game keeps its place when a typo is mended. */
const WORDING = new Set(['block', 'text', 'label', 'why', 'report', 'prompt', 'reason', 'join', 'note']);
const withoutWording = (key: string, value: unknown): unknown =>
  WORDING.has(key) && typeof value !== 'number' ? undefined : value;

/** The code of one section or table, as it is written. */
export class UnitBuilder {
  readonly code: Op[] = [];
  readonly spans: Span[] = [];
  /** Something in it could not be compiled, so its code says less than the author meant. */
  faulty = false;

  constructor(readonly id: string) {}

  /** The offset of the next op. */
  get at(): number {
    return this.code.length;
  }

  emit<Made extends Op>(op: Made, span: Span): Made {
    this.code.push(op);
    this.spans.push(span);
    return op;
  }

  /** A jump whose `to` is filled in by `land`. */
  jump(span: Span): { to: number } {
    return this.emit({ op: 'jump', to: -1 }, span);
  }

  land(...jumps: { to: number }[]): void {
    for (const jump of jumps) jump.to = this.at;
  }

  /** A name for a local that no author can write. */
  temporary(purpose: string): string {
    return `$${purpose}${this.at}`;
  }

  finish(file: string): Unit {
    const hash = createHash('sha1').update(JSON.stringify(this.code, withoutWording)).digest('base64url').slice(0, 12);
    return { hash, code: this.code, file, lines: this.spans.map((span) => locate(span).line) };
  }
}
