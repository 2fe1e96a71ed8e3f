import { isDeviceName } from '../../schema/file-names.ts';
import type { Section } from '../../schema/graph.ts';

const OWN_PAGES = /^(index|play|contents|map|tables|search|404)$/;
const LONGEST = 60;

const isSafe = (name: string): boolean =>
  /^[\p{L}\p{N}][\p{L}\p{M}\p{N}_.-]*$/u.test(name) &&
  !OWN_PAGES.test(name) &&
  !isDeviceName(name) &&
  name.length <= LONGEST;

/** Each section's page: its id, or if that would clash or trouble a file system, a name that is made from it. */
function ownPages(sections: Section[]): Map<string, Section[]> {
  const taken = new Set(sections.map(({ id }) => id.toLowerCase()));
  return new Map(
    sections.map((section) => {
      let name = section.id.toLowerCase();
      if (!isSafe(name)) {
        const letters = [...name.replace(/[^\p{L}\p{M}\p{N}]+/gu, '-')].slice(0, LONGEST - 20);
        const stem = `section-${letters.join('')}`;
        name = stem;
        for (let count = 2; taken.has(name); count++) name = `${stem}-${count}`;
        taken.add(name);
      }
      return [name, [section]];
    }),
  );
}

function sharedPages(sections: Section[], most: number): Map<string, Section[]> {
  const size = Math.ceil(sections.length / most);
  const pages = new Map<string, Section[]>();
  for (let at = 0; at < sections.length; at += size) pages.set(`page-${pages.size + 1}`, sections.slice(at, at + size));
  return pages;
}

/** The sections on each page, by the page's name. */
export const paginate = (sections: Section[], most = Number.POSITIVE_INFINITY): Map<string, Section[]> =>
  sections.length > most ? sharedPages(sections, most) : ownPages(sections);
