import { inSeries } from '../../../engine/words.ts';
import type { Diagnostics } from '../diagnostics/diagnostics.ts';
import { type Source, type Span, spanOf } from '../diagnostics/source.ts';
import { didYouMean, nearest } from '../diagnostics/suggest.ts';
import {
  audienceOf,
  type FluentEntry,
  isPrivate,
  placeholdersGiven,
  placeholdersNeeded,
  readEntries,
} from './entries.ts';
import { isLocale } from './grammar.ts';
import { FUNCTIONS, type Language } from './language.ts';

const BRACES = 'A placeholder is written { $name }, a brace by itself {"{"}, and an empty message {""}.';

/** Checks a file of messages against the `originals` that they translate or reword. */
export class MessageCheck {
  constructor(
    private readonly originals: Map<string, FluentEntry>,
    private readonly language: Language,
    private readonly diagnostics: Diagnostics,
  ) {}

  private fault(at: Span, message: string, hint: string): void {
    this.diagnostics.report('bad-message', at, message, hint);
  }

  private checkReference(name: string, at: Span, given: string[]): void {
    const offered = given.length > 0 ? `This message has ${inSeries(given)}.` : 'This message has no placeholders.';
    if (name.startsWith('$')) {
      if (!given.includes(name))
        this.fault(at, `There is nothing to put in ${name}.`, didYouMean(name, given, offered));
    } else if (name.endsWith('()')) {
      const known = FUNCTIONS.map((one) => `${one}()`);
      if (!known.includes(name)) this.fault(at, `There is no function ${name}.`, `There are ${inSeries(known)}.`);
    } else if (!this.language.defines(name) && !this.originals.has(name)) {
      const meant = nearest(`$${name}`, given);
      this.fault(at, `There is no message "${name}" to put here.`, meant ? `Write { ${meant} }, with its $.` : offered);
    }
  }

  /** These are filled in during play, where only `$count` is known to be a number and nothing is known of the rest. */
  private checkSelectors(entry: FluentEntry, original: FluentEntry, source: Source): void {
    const audience = audienceOf(original);
    if (['Grammar', 'Cues', 'Sentences'].includes(audience)) return;
    const counts = audience === 'Player' || audience === 'Pages';
    for (const { name, start, end } of entry.references.filter(({ selects }) => selects))
      if (name.startsWith('$') && !(counts && name === '$count'))
        this.fault(
          spanOf(source, start, end),
          `This message cannot choose its form by ${name}.`,
          `Use words that fit any ${name}.${counts ? ' Only $count can choose.' : ''}`,
        );
  }

  private checkMessage(entry: FluentEntry, original: FluentEntry, source: Source): void {
    const at = spanOf(source, entry.start, entry.start + entry.id.length);
    const given = placeholdersGiven(original);
    const { failed } = this.diagnostics.attempt(() => {
      for (const { name, start, end } of entry.references) this.checkReference(name, spanOf(source, start, end), given);
      this.checkSelectors(entry, original, source);
    });
    if (failed) return;
    const blanks = given.map((name) => name.slice(1));
    const { fault, used } = this.language.trial(entry.id, blanks);
    if (fault) this.fault(at, `"${entry.id}" cannot be put into words: ${fault}.`, 'Write it out in full.');
    // An instruction without its amount or its place would tell the reader something else. The interface may say less.
    const dropped = placeholdersNeeded(original).filter(
      (name) => !used.has(name.slice(1)) && !entry.references.some((found) => found.name === name),
    );
    if (!fault && dropped.length > 0 && audienceOf(original) === 'Sentences')
      this.fault(at, `"${entry.id}" leaves out ${inSeries(dropped)}.`, `Write { ${dropped[0]} } where it belongs.`);
    if (entry.id === 'listLocale' && !isLocale(this.language.grammar.setting('listLocale')))
      this.fault(at, '"listLocale" is not a language tag.', 'Write one such as nl or pt-BR.');
  }

  check(source: Source): void {
    const { entries, faults } = readEntries(source.text);
    for (const { at, reason, blank } of faults)
      if (!blank)
        this.fault(spanOf(source, at, at + 1), `This is not a message: ${reason}.`, `Write id = words. ${BRACES}`);
    const seen = new Set<string>();
    for (const entry of entries) {
      const at = spanOf(source, entry.start, entry.start + entry.id.length);
      const original = this.originals.get(entry.id);
      if (seen.has(entry.id)) this.fault(at, `"${entry.id}" is given twice.`, 'Keep one of them.');
      else if (original && !isPrivate(entry.id)) this.checkMessage(entry, original, source);
      else if (!isPrivate(entry.id))
        this.diagnostics.report(
          'unknown-message',
          at,
          `There is no message "${entry.id}", so this is never shown.`,
          didYouMean(entry.id, this.originals.keys(), '"turnto translate" writes out all that there are.'),
        );
      seen.add(entry.id);
    }
  }
}
