import { getBOMEncoding } from '@exodus/bytes/encoding-lite.js';
import { inFile, locate, type Span } from '../../core/diagnostics/source.ts';
import { addTo } from '../../core/flow/origins.ts';
import type { BookFiles } from '../../core/source/layout.ts';
import { normalised } from '../../core/source/text.ts';

export interface Edit {
  span: Span;
  text: string;
}

const LINE_BREAK = /\r\n?|[\n\u2028\u2029]/g;

/** The compiler reads a tidied copy of each file. This finds the same place in the file as it was saved. */
function finderFor(saved: string): (span: Span, offset: number) => number {
  const starts = [
    /^\uFEFF*/.exec(saved)?.[0].length ?? 0,
    ...Array.from(saved.matchAll(LINE_BREAK), (match) => match.index + match[0].length),
  ];
  return ({ source }, offset) => {
    const { line, column } = locate({ source, start: offset, end: offset });
    const start = starts[line - 1] as number;
    let at = start + column - 1;
    while (
      at < saved.length &&
      (normalised(saved.slice(start, at)).length < column - 1 ||
        (at > start &&
          /^\p{M}/u.test(saved.charAt(at)) &&
          normalised(saved.slice(start, at + 1)).length === column - 1))
    )
      at++;
    return at;
  };
}

/** Every other character stays as it was saved, line endings included. */
export function applyEdits(files: BookFiles, edits: Edit[]): BookFiles {
  const byFile = new Map<string, Edit[]>();
  for (const { span, text } of edits) addTo(byFile, span.source.file, { span: inFile(span), text });
  const edited = { ...files };
  for (const [file, own] of byFile) {
    const saved = files[file] as string;
    const find = finderFor(saved);
    const lineBreak = /\r\n?|\n/.exec(saved)?.[0] ?? '\n';
    let [result, done] = ['', 0];
    for (const { span, text } of own.sort((a, b) => a.span.start - b.span.start || a.span.end - b.span.end)) {
      const start = find(span, span.start);
      if (start < done) continue;
      result += saved.slice(done, start) + text.replaceAll('\n', lineBreak);
      done = find(span, span.end);
    }
    edited[file] = result + saved.slice(done);
  }
  return edited;
}

/** The text in the encoding of these bytes. It begins with its own byte order mark, if it had one. */
export function encodedLike(bytes: Buffer, text: string): Buffer {
  const encoding = getBOMEncoding(bytes);
  if (encoding === 'utf-16be') return Buffer.from(text, 'utf16le').swap16();
  return Buffer.from(text, encoding === 'utf-16le' ? 'utf16le' : 'utf8');
}
