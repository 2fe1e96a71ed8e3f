import { type Diagnostic, Diagnostics } from '../diagnostics/diagnostics.ts';
import { type Origin, type Source, spanOf, textOf } from '../diagnostics/source.ts';
import { mayDefine } from '../parse/definitions.ts';
import { type Chunk, splitAtHeadings } from '../parse/split.ts';
import { withoutFrontMatter } from './front-matter.ts';
import { placed } from './placement.ts';
import { normalised, sharedEnds, tidied } from './text.ts';
import { mendMarkdown } from './typed-syntax.ts';

interface Split {
  saved: Source;
  chunks: Chunk[];
  faults: Diagnostic[];
  /** A link's address or a footnote's text serves its whole file. */
  hasDefinitions: boolean;
}

const startOf = ({ heading }: Chunk): number => heading.source.origin.start;

const keyOf = ({ heading, text }: Chunk): string => `${textOf(heading)}\n${text.text}`;

/** What follows such a heading is read the same whatever is above it, and the other way about. */
const isBoundary = ({ heading }: Chunk): boolean => /^##? /.test(heading.source.text);

function move({ heading, text }: Chunk, saved: Source, by: number): void {
  for (const { origin } of [heading.source, text]) {
    origin.source = saved;
    origin.start += by;
  }
}

/** Where a chunk has the same text as before, gives it its old sources, which is how later stages know it. */
function withOldSources(chunks: Chunk[], old: Chunk[]): Chunk[] {
  const known = new Map(old.filter(({ definitions }) => !definitions?.size).map((chunk) => [keyOf(chunk), chunk]));
  return chunks.map((chunk) => {
    const key = known.size > 0 && !chunk.definitions?.size ? keyOf(chunk) : '';
    const same = known.get(key);
    if (!same) return chunk;
    known.delete(key);
    Object.assign(same.heading.source.origin, chunk.heading.source.origin);
    Object.assign(same.text.origin, chunk.text.origin);
    return { ...chunk, heading: same.heading, text: same.text };
  });
}

/** Splits only the part that has changed, from the heading above it to the one below. Gives nothing if that will not do. */
function splitChange(saved: Source, { saved: before, chunks, faults, hasDefinitions }: Split): Chunk[] | undefined {
  if (faults.length > 0 || hasDefinitions) return undefined;
  const { head, tail } = sharedEnds(before.text, saved.text);
  const growth = saved.text.length - before.text.length;
  const first = chunks.findLastIndex((chunk) => chunk.text.origin.start < head && isBoundary(chunk));
  const next = chunks.findIndex((chunk) => startOf(chunk) > before.text.length - tail && isBoundary(chunk));
  const [top, below] = [chunks[first], chunks[next]];
  // A heading near the top may yet turn out to be inside front matter.
  if (!top || (/^\s*---/.test(saved.text) && saved.text.slice(0, startOf(top)).split('\n', 202).length < 202))
    return undefined;

  const span = spanOf(saved, startOf(top), below ? below.text.origin.start + growth : saved.text.length);
  const text = normalised(textOf(span));
  if (mayDefine(text)) return undefined;
  const diagnostics = new Diagnostics();
  const { result: found, clean } = diagnostics.attempt(() =>
    splitAtHeadings(placed(mendMarkdown(text), span), diagnostics),
  );
  const last = below && found.pop();
  if (!clean || (below && (!last || startOf(last) !== startOf(below) + growth))) return undefined;

  const [above, after] = [chunks.slice(0, first), below ? chunks.slice(next) : []];
  for (const chunk of above) move(chunk, saved, 0);
  for (const chunk of after) move(chunk, saved, growth);
  return [...above, ...withOldSources(found, chunks.slice(first, below && next)), ...after];
}

/** One text of a file of sections. As a source it is the whole file, tidied, which is worked out only if it is read. */
export class MarkdownFile implements Source {
  readonly file: string;
  private whole: { source: Source; faults: Diagnostic[] } | undefined;
  /** It may be of an earlier text. */
  private split: Split | undefined;

  constructor(
    readonly saved: Source,
    earlier?: MarkdownFile,
  ) {
    this.file = saved.file;
    this.split = earlier?.split;
  }

  private read(): { source: Source; faults: Diagnostic[] } {
    if (!this.whole) {
      const diagnostics = new Diagnostics();
      const source = tidied(this.saved);
      const text = mendMarkdown(withoutFrontMatter(source, diagnostics));
      this.whole = { source: { ...source, text }, faults: diagnostics.all };
    }
    return this.whole;
  }

  get text(): string {
    return this.read().source.text;
  }

  get origin(): Origin | undefined {
    return this.read().source.origin;
  }

  private splitWhole(): Split {
    const { source, faults } = this.read();
    const diagnostics = new Diagnostics();
    const chunks = withOldSources(splitAtHeadings(source, diagnostics), this.split?.chunks ?? []);
    return {
      saved: this.saved,
      chunks,
      faults: [...faults, ...diagnostics.all],
      hasDefinitions: mayDefine(source.text),
    };
  }

  /** Its sections and parts. Those that an edit has not touched keep their sources. */
  chunks(diagnostics: Diagnostics): Chunk[] {
    if (this.split?.saved !== this.saved) {
      const chunks = this.split && splitChange(this.saved, this.split);
      this.split = chunks ? { saved: this.saved, chunks, faults: [], hasDefinitions: false } : this.splitWhole();
    }
    for (const fault of this.split.faults) diagnostics.add(fault);
    return this.split.chunks;
  }
}
