import { eachNode } from '../../../engine/each-node.ts';
import { cuePattern, withPlainDigits } from '../language/cues.ts';
import type { Language } from '../language/language.ts';
import { UNSPACED } from '../language/scripts.ts';
import { EDGE } from '../language/word-lists.ts';

/** What a reader can find in a piece of printed text. */
export class Printed {
  /** How often each section is given as the place to turn to. */
  readonly turns = new Map<string, number>();
  /** The sections that are referred to in any other way. */
  readonly references = new Set<string>();
  readonly tables = new Set<string>();
  endings = 0;
  private hasPicture = false;
  private words = '';

  constructor(prose: unknown) {
    const read = (text: unknown): void => {
      if (typeof text === 'string') this.words += ` ${text}`;
      else if (Array.isArray(text)) text.forEach(read);
    };
    read(prose);
    eachNode(prose, ({ type, kind, to, id, children, lead, label, text, head, rows }) => {
      if (type === 'ref' && kind === 'go') this.turns.set(String(to), (this.turns.get(String(to)) ?? 0) + 1);
      else if (type === 'ref') this.references.add(String(to));
      else if (type === 'table-ref' || type === 'table') this.tables.add(String(to ?? id));
      else if (type === 'ending') this.endings++;
      else if (type === 'image' || type === 'map') this.hasPicture = true;
      read([children, lead, label, text, head, rows]);
    });
  }

  get leadsOn(): boolean {
    return this.turns.size + this.references.size + this.endings > 0;
  }

  tellsOfAnEnding(language: Language): boolean {
    return this.endings > 0 || new RegExp(EDGE + cuePattern(language, 'cue-ending') + EDGE, 'i').test(this.words);
  }

  /** Leaving aside its tables. */
  get isBlank(): boolean {
    return !this.leadsOn && !this.hasPicture && !/[\p{L}\p{N}\p{So}]/u.test(this.words);
  }

  /** Whether the author has referred to the section, or sent the reader to it by name with no link. */
  mentions(id: string, name: string, language: Language): boolean {
    const words = `${withPlainDigits(this.words)
      .toLowerCase()
      .replace(/[^\p{L}\p{N}§]+/gu, ' ')} `;
    const wanted = name
      .toLowerCase()
      .replace(/[^\p{L}\p{N}]+/gu, ' ')
      .trim();
    if (this.references.has(id)) return true;
    if (!/^\d+$/.test(wanted))
      return words.includes(language.grammar.setting('grammar-space') ? ` ${wanted} ` : wanted);
    const before = `(?:§|${cuePattern(language, 'cue-before-place', 'cue-section')})`;
    const after = cuePattern(language, 'cue-turn-to-after');
    return new RegExp(`${EDGE}${before} ?${wanted}[ ${UNSPACED}]|\\D${wanted} ?${after}`, 'i').test(words);
  }
}
