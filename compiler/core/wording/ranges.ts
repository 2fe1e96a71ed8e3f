import type { Language } from '../language/language.ts';
import { msg, type Said, series } from '../language/message.ts';
import { BETWEEN_RANGES, parseTotals } from '../parse/ranges.ts';

const hasWords = (typed: string): boolean => /[a-z]/i.test(typed);

function partOf(typed: string): Said {
  const [range] = (hasWords(typed) && parseTotals(typed)?.ranges) || [];
  if (!range) return typed;
  const [low, high] = range;
  if (low === null) return msg('range-or-less', { value: high ?? 0 });
  return high === null ? msg('range-or-more', { value: low }) : `${low}-${high}`;
}

/** A range such as "2 or less" is typed in English in any book. An English book keeps it as its author put it. */
export function translatedRange(typed: string, language: Language): string {
  const totals = hasWords(typed) && language.translates('range-or-less') && parseTotals(typed);
  if (!totals) return typed;
  return language.text(totals.other ? msg('outcome-other') : series(typed.split(BETWEEN_RANGES).map(partOf), 'comma'));
}
