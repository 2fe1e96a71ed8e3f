// Shift_JIS and its like come in once encoding.js is loaded, which only `import` needs.
import { getBOMEncoding, TextDecoder } from '@exodus/bytes/encoding-lite.js';

export interface Decoded {
  text: string;
  /** Where in `text` the bytes first make no sense in their encoding, if they do. */
  faultAt: number | undefined;
}

/** A byte order mark decides the encoding, or else the label does. The mark stays in the text. */
export function decode(bytes: Uint8Array, label = 'utf-8'): Decoded {
  const read = (fatal: boolean): string =>
    new TextDecoder(getBOMEncoding(bytes) ?? label, { fatal, ignoreBOM: true }).decode(bytes);
  try {
    const text = read(true);
    return { text, faultAt: text.includes('\0') ? text.indexOf('\0') : undefined };
  } catch {
    const text = read(false);
    return { text, faultAt: text.indexOf('\uFFFD') };
  }
}
