/** JSON, deflated and written as text. Browsers ration storage by the character, so each carries as many bits as it can. */

/** From "0" upwards, fifteen bits stop short of the surrogates, which would not survive being stored. */
const MOST_BITS = 15;
const FIRST_CHARACTER = 48;

/** The same bits in groups of another size. The last group is padded with zeros. */
function regroup(groups: Iterable<number>, from: number, to: number): number[] {
  const made: number[] = [];
  let held = 0;
  let count = 0;
  for (const group of groups) {
    held = (held << from) | group;
    for (count += from; count >= to; held &= (1 << count) - 1) {
      count -= to;
      made.push(held >> count);
    }
  }
  made.push(held << (to - count));
  return made;
}

const through = (data: BlobPart, stream: GenericTransformStream): Response =>
  new Response(new Blob([data]).stream().pipeThrough(stream));

/** Gives the number of bytes, a space, and the bytes. */
export async function pack(value: unknown, bits = MOST_BITS): Promise<string> {
  const bytes = new Uint8Array(await through(JSON.stringify(value), new CompressionStream('deflate')).arrayBuffer());
  const characters = regroup(bytes, 8, bits).map((group) => String.fromCharCode(group + FIRST_CHARACTER));
  return `${bytes.length} ${characters.join('')}`;
}

/** Gives nothing for text that is damaged. */
export async function unpack<Value>(text: string, bits = MOST_BITS): Promise<Value | undefined> {
  try {
    const [length, characters = ''] = text.split(' ');
    const groups = Array.from(characters, (character) => character.charCodeAt(0) - FIRST_CHARACTER);
    const bytes = new Uint8Array(regroup(groups, bits, 8).slice(0, Number(length)));
    return await through(bytes, new DecompressionStream('deflate')).json();
  } catch {
    return undefined;
  }
}
