import { type Draft, quoted } from '../draft.ts';

const TAKEN_NAMES = /^(key|roll|text|do|go|say|cells|and|or|not|true|false|none|if|else|where|in|new|let|it|d\d.*)$/;

/** Gives each label a name that expressions can use, and that no other has. */
export function namer(fallback: string): (label: string) => string {
  const counts = new Map<string, number>();
  return (label) => {
    const words =
      label
        .toLowerCase()
        .match(/[\p{L}\p{N}]+/gu)
        ?.slice(0, 6)
        .join('_') ?? '';
    const stem = /^\p{L}/u.test(words) && !TAKEN_NAMES.test(words) ? words : `${fallback}${words && `_${words}`}`;
    let name = stem;
    while (counts.has(name)) {
      counts.set(stem, (counts.get(stem) ?? 1) + 1);
      name = `${stem}_${counts.get(stem)}`;
    }
    counts.set(name, 1);
    return name;
  };
}

const GROUPED = /^[-+]?[1-9]\d{0,2}([,. ])\d{3}(\1\d{3})*$/;

/** A whole number as a spreadsheet may write it: 1200, 1,200, 1200.0 or 1.2E+03. "007" is a name. */
function wholeNumber(cell: string): number | undefined {
  const typed = cell.normalize('NFKC').replace('−', '-');
  const plain = GROUPED.test(typed) ? typed.replace(/[,. ]/g, '') : typed.replace(',', '.');
  const number = /^[-+]?(0|[1-9]\d*)(\.\d+)?(E[-+]\d+)?$/i.test(plain) ? Number(plain) : undefined;
  return Number.isInteger(number) && Math.abs(number as number) < 1e12 ? number : undefined;
}

/** A column's type and values. It holds numbers only if every cell does. */
export function readColumn(
  cells: { line: number; text: string }[],
  draft: Draft,
): { type: 'number' | 'text'; values: (string | number | undefined)[] } {
  const filled = cells.filter(({ text }) => !/^[-–—]?$/.test(text));
  const others = filled.filter(({ text }) => wholeNumber(text) === undefined);
  const [odd] = others;
  if (filled.length > 0 && !odd) {
    const grouped = filled.find(({ text }) => GROUPED.test(text));
    if (grouped)
      draft.note(grouped.line, 'changed', `${quoted(grouped.text)} is read as ${wholeNumber(grouped.text)}.`);
    return { type: 'number', values: cells.map(({ text }) => wholeNumber(text)) };
  }
  if (odd && others.length * 2 < filled.length)
    draft.note(odd.line, 'unconverted', `${quoted(odd.text)} is not a whole number, so its column is kept as text.`);
  return { type: 'text', values: cells.map(({ text }) => text || undefined) };
}
