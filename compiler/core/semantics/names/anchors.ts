import { joinPaths } from '../../../../schema/publication.ts';
import { slugOf } from '../../parse/split.ts';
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
  private readonly byFile = new Map<string, SectionSymbol[]>();

  /** The files that have text above their first section. */
  readonly introduced = new Set<string>();

  addFile(file: string): void {
    this.byFile.set(stemOf(file), []);
  }

  add(section: SectionSymbol): void {
    this.byFile.get(stemOf(section.span.source.file))?.push(section);
  }

  /** A heading that two sections share names neither. */
  headed(words: string): SectionSymbol | undefined {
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
    const beside = this.byFile.get(stemOf(joinPaths(from, '..', name)));
    if (beside) return beside;
    const ending = `/${stemOf(joinPaths(name))}`;
    const [only, other] = [...this.byFile].filter(([path]) => `/${path}`.endsWith(ending));
    return other ? undefined : only?.[1];
  }
}
