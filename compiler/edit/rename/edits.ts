import { readFileSync } from 'node:fs';
import { getBOMEncoding } from '@exodus/bytes/encoding-lite.js';
import type { Edit } from '../../core/diagnostics/diagnostics.ts';
import { inFile } from '../../core/diagnostics/source.ts';
import { addTo } from '../../core/flow/origins.ts';
import type { BookFiles } from '../../core/source/layout.ts';

/** Every other character stays as it was saved, line endings included. */
export function applyEdits(files: BookFiles, edits: Edit[]): BookFiles {
  const byFile = new Map<string, Edit[]>();
  for (const { span, text } of edits) addTo(byFile, span.source.file, { span: inFile(span), text });
  const edited = { ...files };
  for (const [file, own] of byFile) {
    const saved = files[file] as string;
    const lineBreak = /\r\n?|\n/.exec(saved)?.[0] ?? '\n';
    let [result, done] = ['', 0];
    for (const { span, text } of own.sort((a, b) => a.span.start - b.span.start || a.span.end - b.span.end)) {
      const { start } = span;
      if (start < done) continue;
      result += saved.slice(done, start) + text.replaceAll('\n', lineBreak);
      done = span.end;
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

/** The new text, with the old one's byte order mark, line endings and encoding. */
export function savedLike(path: string, saved: string, text: string): Buffer {
  const mark = saved.startsWith('\uFEFF') ? '\uFEFF' : '';
  return encodedLike(readFileSync(path), mark + (saved.includes('\r\n') ? text.replaceAll('\n', '\r\n') : text));
}
