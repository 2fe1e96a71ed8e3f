import { isDeviceName } from '../../schema/file-names.ts';
import type { Section } from '../../schema/graph.ts';
import { SITE_PAGES } from '../../schema/publication.ts';

const LONGEST = 60;

const isSafe = (name: string): boolean =>
  /^[\p{L}\p{N}][\p{L}\p{M}\p{N}_.-]*$/u.test(name) &&
  !SITE_PAGES.test(name) &&
  !isDeviceName(name) &&
  name.length <= LONGEST;

/** What stands for a section in an address. One that shows only its number must not give its name away there. */
export const addressOf = ({ id, number, title }: Section): string => (number && !title ? number : id).toLowerCase();

/** The first of `stem`, `stem-2` and so on that is not taken. */
export function freeName(stem: string, taken: { has(name: string): boolean }): string {
  let name = stem;
  for (let count = 2; taken.has(name); count++) name = `${stem}-${count}`;
  return name;
}

/** Each section's page: its address, or if that would clash or trouble a file system, a name that is made from it. */
function ownPages(sections: Section[]): Map<string, Section[]> {
  const taken = new Set(sections.map(addressOf));
  const pages = new Map<string, Section[]>();
  for (const section of sections) {
    let name = addressOf(section);
    if (!isSafe(name) || pages.has(name)) {
      const letters = [...name.replace(/[^\p{L}\p{M}\p{N}]+/gu, '-')].slice(0, LONGEST - 20);
      name = freeName(`section-${letters.join('')}`, taken);
      taken.add(name);
    }
    pages.set(name, [section]);
  }
  return pages;
}

/** A riddle's section opens a page of its own name, which it shares only with what lies behind it. */
function sharedPages(sections: Section[], most: number, secrets: Map<string, string>): Map<string, Section[]> {
  const riddles = ownPages(sections.filter(({ id }) => secrets.get(id) === id));
  const groups = new Map<string | undefined, Section[]>([[undefined, []]]);
  for (const group of riddles.values()) groups.set(group[0]?.id, group);
  for (const section of sections) {
    const riddle = secrets.get(section.id);
    if (riddle !== section.id) groups.get(riddle)?.push(section);
  }
  const size = Math.ceil(sections.length / Math.max(1, most - riddles.size));
  const pages = new Map<string, Section[]>();
  const taken = { has: (name: string): boolean => riddles.has(name) || pages.has(name) };
  for (const [riddle, group] of groups) {
    // The first of a riddle's group stay on the page that it has already.
    const rest = group.splice(riddle === undefined ? 0 : size);
    for (let at = 0; at < rest.length; at += size) {
      pages.set(freeName(`page-${pages.size + 1}`, taken), rest.slice(at, at + size));
    }
  }
  return new Map([...pages, ...riddles]);
}

/** The sections on each page, by the page's name. `secrets` gives the riddle that a section lies behind. */
export const paginate = (
  sections: Section[],
  most = Number.POSITIVE_INFINITY,
  secrets = new Map<string, string>(),
): Map<string, Section[]> => (sections.length > most ? sharedPages(sections, most, secrets) : ownPages(sections));
