import { lastAtOrBefore, type Origin, outermost, type Source, type Span, textOf } from '../diagnostics/source.ts';

/** From each of these offsets on, the saved text is so many characters ahead of the normalised. */
interface Drift {
  offsets: number[];
  ahead: number[];
}

const MAY_DIFFER = /\r\n|[^\r\n]?[^\0-\x7f]+/g;

function driftOf(saved: string): Drift {
  const drift: Drift = { offsets: [0], ahead: [0] };
  let ahead = 0;
  let graphemes: Intl.Segmenter | undefined;
  for (const { 0: run, index } of saved.matchAll(MAY_DIFFER)) {
    if (run !== '\r\n' && run.normalize() === run) continue;
    graphemes ??= new Intl.Segmenter('en');
    for (const { segment, index: within } of graphemes.segment(run)) {
      ahead += segment.length - (segment === '\r\n' ? 1 : segment.normalize().length);
      drift.offsets.push(index + within + segment.length - ahead);
      drift.ahead.push(ahead);
    }
  }
  return drift;
}

/** Where some normalised text stands in its file as saved. When an edit moves the text, every span in it follows. */
export class Placement implements Origin {
  private drift: Drift | undefined;

  constructor(
    public source: Source,
    public start: number,
    readonly length: number,
    private readonly normalisedLength: number,
  ) {}

  offsetOf(index: number): number {
    if (this.length === this.normalisedLength) return this.start + index;
    this.drift ??= driftOf(this.source.text.slice(this.start, this.start + this.length));
    return this.start + index + (this.drift.ahead[lastAtOrBefore(this.drift.offsets, index)] ?? 0);
  }

  endOf(index: number): number {
    return this.offsetOf(index);
  }
}

export interface PlacedSource extends Source {
  origin: Placement;
}

/** `text` is the span's own, normalised. */
export const placed = (text: string, { source, start, end }: Span): PlacedSource => ({
  file: source.file,
  text,
  origin: new Placement(source, start, end - start, text.length),
});

/** The span's text as a source that rests on the saved file alone. */
export const detached = (span: Span): PlacedSource => placed(textOf(span), outermost(span, true));
