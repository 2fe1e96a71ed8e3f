import type { Entry, Save } from '../../schema/save.ts';
import { digest, fingerprint, unitOutline } from '../outline.ts';
import { isTableUnit, type Rulebook, tableUnit } from '../rulebook.ts';
import { eachObject } from '../walk.ts';
import { kindIn } from './align.ts';

const SAY = kindIn(fingerprint({ op: 'say', block: { type: 'map' } }));

/** What each section and table of a save is called today. */
export class Renames {
  private readonly found = new Map<string, string | undefined>();

  constructor(
    private readonly book: Rulebook,
    private readonly save: Save,
  ) {}

  /** Some section has been renamed since the save was made. */
  get any(): boolean {
    return this.book.graph.aliases.some(({ from }) => !this.save.outline.aliases?.includes(digest(from)));
  }

  /** The id that a mere mention should have, whether or not the book still has it. */
  name(id: string): string {
    return this.byAlias(id) ?? (this.save.outline.units[id] && this.find(id)) ?? id;
  }

  /** Gives nothing if the unit has gone. */
  find(id: string): string | undefined {
    if (!this.found.has(id)) this.found.set(id, this.byAlias(id) ?? (this.book.find(id) ? id : this.byContent(id)));
    return this.found.get(id);
  }

  /** The journal, with its links leading where they did. */
  journal(entries: Entry[]): Entry[] {
    const journal = structuredClone(entries);
    const follow = (node: Record<string, unknown>, key: string): void => {
      if (typeof node[key] === 'string') node[key] = this.name(node[key]);
    };
    eachObject(journal, (node) => {
      // A rule is an id and a name.
      if (node.kind === 'section' || ('id' in node && 'name' in node)) follow(node, 'id');
      if (node.type === 'ref') follow(node, 'to');
      if ('outcome' in node) follow(node, 'section');
    });
    return journal;
  }

  /** An id that is in use again belongs to its new section, unless the save is older than the alias. */
  private byAlias(id: string): string | undefined {
    const to = this.book.graph.aliases.find(({ from }) => from === id)?.to;
    if (to === undefined || !this.book.find(id)) return to;
    const { aliases } = this.save.outline;
    if (aliases) return aliases.includes(digest(id)) ? undefined : to;
    const hash = this.save.now.hashes[id];
    return hash !== this.book.find(id)?.hash && hash === this.book.find(to)?.hash ? to : undefined;
  }

  /** A heading or a file that was renamed by hand leaves no alias, but its text is still there. */
  private byContent(id: string): string | undefined {
    const { outline, now } = this.save;
    const ops = outline.units[id]?.ops.split(' ').filter(Boolean) ?? [];
    if (ops.length === 0) return undefined;
    const known = new Set([...Object.keys(outline.units), ...Object.keys(now.position.visited)]);
    const candidates = isTableUnit(id) ? this.book.graph.tables.map((table) => tableUnit(table.id)) : this.book.loaded;
    const [best, second] = candidates
      .filter((other) => !known.has(other) && isTableUnit(other) === isTableUnit(id))
      .map((other) => {
        const theirs = new Set(unitOutline(this.book.unit(other)).ops.split(' '));
        const shared = ops.filter((op) => theirs.has(op));
        const telling = shared.length === ops.length || shared.some((op) => kindIn(op) === SAY);
        return { other, share: telling ? shared.length / ops.length : 0 };
      })
      .sort((a, b) => b.share - a.share);
    return best && best.share > 0.5 && best.share !== second?.share ? best.other : undefined;
  }
}
