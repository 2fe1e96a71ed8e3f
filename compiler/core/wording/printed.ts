import { eachObject, walk } from '../../../engine/walk.ts';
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
    eachObject(prose, ({ children, lead, label, text, head, rows }) => read([children, lead, label, text, head, rows]));
    walk(prose, (node) => {
      if (node.type === 'ref' && node.kind === 'go') this.turns.set(node.to, (this.turns.get(node.to) ?? 0) + 1);
      else if (node.type === 'ref') this.references.add(node.to);
      else if (node.type === 'table-ref') this.tables.add(node.to);
      else if (node.type === 'table') this.tables.add(node.id);
      else if (node.type === 'ending') this.endings++;
      else if (node.type === 'image' || node.type === 'map') this.hasPicture = true;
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
    const wanted = withPlainDigits(name)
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
