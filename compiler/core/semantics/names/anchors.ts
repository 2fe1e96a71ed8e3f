import { joinPaths } from '../../../../schema/publication.ts';
import { slugOf } from '../../parse/split.ts';
import { ANY_SECTION, type Lookups } from './lookups.ts';
import type { SectionSymbol } from './symbol-types.ts';

const stemOf = (path: string): string =>
  path
    .normalize('NFC')
    .toLowerCase()
    .replace(/\.(md|markdown)$/, '');
const anchorOf = (words: string): string => slugOf(words).replace(/-+/g, '-');

/** Finds sections as other Markdown tools name them: by their whole heading, or by their file. */
export class Anchors {
  private byHeading: Map<string, SectionSymbol | undefined> | undefined;
  private readonly byName = new Map<string, SectionSymbol[]>();
  private readonly byFile = new Map<string, SectionSymbol[]>();

  /** The files that have text above their first section. */
  readonly introduced = new Set<string>();

  constructor(private readonly lookups: Lookups) {}

  /** All that it knows beyond the sections themselves. */
  get layout(): string {
    return [...this.byFile.keys(), ...this.introduced].join('\n');
  }

  addFile(file: string): void {
    const sections: SectionSymbol[] = [];
    this.byFile.set(stemOf(file), sections);
    this.byName.set(file, sections);
  }

  add(section: SectionSymbol): void {
    this.byName.get(section.text.file)?.push(section);
  }

  /** A heading that two sections share names neither. */
  headed(words: string): SectionSymbol | undefined {
    this.lookups.note(ANY_SECTION);
    if (!this.byHeading) {
      this.byHeading = new Map();
      for (const section of [...this.byFile.values()].flat()) {
        const anchor = anchorOf(section.words);
        this.byHeading.set(anchor, this.byHeading.has(anchor) ? undefined : section);
      }
    }
    return this.byHeading.get(anchorOf(words));
  }

  /** The sections of the file at this path from `from`, or else of the only file whose path ends so. */
  inFile(name: string, from: string): SectionSymbol[] | undefined {
    this.lookups.note(ANY_SECTION);
    const beside = this.byFile.get(stemOf(joinPaths(from, '..', name)));
    if (beside) return beside;
    const ending = `/${stemOf(joinPaths(name))}`;
    const [only, other] = [...this.byFile].filter(([path]) => `/${path}`.endsWith(ending));
    return other ? undefined : only?.[1];
  }
}
