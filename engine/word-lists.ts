// A locale describes its grammar in lists: of words, and of pairs such as "is: are".

export const listed = (text: string): string[] =>
  text
    .split(/[,、\n]/)
    .map((word) => word.trim())
    .filter(Boolean);

export const pairsIn = (text: string): [string, string][] =>
  listed(text).map((pair) => {
    const [from = '', to = ''] = pair.split(':');
    return [from.trim(), to.trim()];
  });

/**
 * The word as the first pair that fits it has it. "-ies: -y" changes an ending, and "is: are" a whole word.
 * Gives nothing if none fits, and the pair's own "?" or "=" if it has that for a result.
 */
export function inflect(word: string, pairs: [string, string][]): string | undefined {
  const lower = word.toLowerCase();
  const [from, to] =
    pairs.find(([key]) =>
      key.startsWith('-') ? lower.length >= key.length && lower.endsWith(key.slice(1)) : lower === key,
    ) ?? [];
  if (from === undefined || to === undefined || to === '?' || to === '=') return to;
  const cased = word === word.toUpperCase() ? to.toUpperCase() : to;
  if (to.startsWith('-')) return word.slice(0, word.length - from.length + 1) + cased.slice(1);
  return word === lower ? to : cased.charAt(0).toUpperCase() + cased.slice(1);
}
