/** Edits the tables of a TrueType or OpenType file, in memory. The offsets are those of the OpenType specification. */

const NAME_IDS = { copyright: 0, family: 1, full: 4, postscript: 6 };

export type FontNames = Record<keyof typeof NAME_IDS, string>;

function nameTable(names: FontNames): Buffer {
  const texts = [names.copyright, names.family, names.full, names.postscript].map((name) =>
    Buffer.from(name.slice(0, 1000), 'utf16le').swap16(),
  );
  let offset = 0;
  const records = Object.values(NAME_IDS).flatMap((id, index) => {
    const length = texts[index]?.length ?? 0;
    offset += length;
    // Windows, Unicode, American English.
    return [3, 1, 0x409, id, length, offset - length];
  });
  const head = Buffer.from(Uint16Array.of(0, texts.length, 6 + records.length * 2, ...records).buffer).swap16();
  return Buffer.concat([head, ...texts]);
}

/** Where each face's list of tables begins. A collection has several. */
function facesIn(font: Buffer): number[] {
  if (font.toString('latin1', 0, 4) !== 'ttcf') return [0];
  return Array.from({ length: font.readUInt32BE(8) }, (_, index) => font.readUInt32BE(12 + 4 * index));
}

/**
 * A copy in which the faces have these names. None is marked as serif or monospaced any more: for a character that a
 * picture's font lacks, Typst looks first for a font with the same marks, and only then for one with a similar name.
 */
export function renamed(bytes: Buffer, names: FontNames[]): Buffer {
  const font = Buffer.from(bytes);
  const tables = names.map(nameTable);
  let end = font.length;
  for (const [index, face] of facesIn(font).entries()) {
    for (let count = 0; count < font.readUInt16BE(face + 4); count++) {
      const record = face + 12 + 16 * count;
      const [tag, start] = [font.toString('latin1', record, record + 4), font.readUInt32BE(record + 8)];
      if (tag === 'OS/2') font.fill(0, start + 32, start + 42);
      if (tag === 'post') font.writeUInt32BE(0, start + 12);
      if (tag !== 'name') continue;
      const length = tables[index]?.length ?? 0;
      font.writeUInt32BE(end, record + 8);
      font.writeUInt32BE(length, record + 12);
      end += length;
    }
  }
  return Buffer.concat([font, ...tables]);
}
