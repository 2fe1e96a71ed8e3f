import { AnswerError } from '../../engine/interruptions.ts';
import type { Request } from '../../engine/request.ts';
import { SAVE_FAULTS, SaveError } from '../../engine/saves.ts';
import type { Save } from '../../schema/save.ts';
import { FetchError, fetchData } from '../book-data.ts';
import type { Say, Word } from '../words.ts';
import { carryOver } from './editions.ts';
import { type Extras, fetchExtras, needsForm } from './extras.ts';
import { askToPersist, storageLife } from './host.ts';
import type { Library } from './library.ts';
import { type Move, Playthrough } from './playthrough.ts';
import { progressOf } from './progress.ts';
import { contentsOf, packed, parsed, randomName, type Settings, type Slot, Slots } from './slots.ts';

/** How many steps can still be undone after a reload. */
const STEPS_STORED = 12;
/** Finished games pile up, and the steps are most of their size. */
const STEPS_STORED_AT_END = 2;

/** This tab's hold on a saved game. Every change is stored before it is shown, and never over a later one. */
export class Session {
  readonly say: Say;
  readonly slots: Slots;
  play!: Playthrough;
  id = '';
  name = '';
  notices: string[] = [];
  /** Part of the book could not be fetched. */
  stalled = false;
  /** Why this tab may not go on with the game in a slot. Until the player decides what to do, no game is shown. */
  halt?: { why: Word; id: string };
  storageLife?: 'visit' | 'week';
  extras?: Extras;
  /** The slot's `played` when this tab last read or wrote it. */
  private seen?: number;
  /** The question on the screen. The game is at the next while a move is being stored. */
  private shown?: Request;
  private persisting?: Promise<boolean>;
  private work: Promise<void> = Promise.resolve();
  private readonly since: number;

  constructor(
    readonly library: Library,
    private readonly show: () => void,
  ) {
    this.say = library.book.say;
    this.slots = new Slots(library.key);
    const copied = Number(document.documentElement.dataset.copied);
    this.since = this.slots.dateEdition(library.edition, new URL('.', location.href).pathname, copied);
  }

  /** Opens the game that was played last. A shared seed begins a new one, unless it is that game's own. */
  begin(seed: string | null): Promise<void> {
    return this.attempt(async () => {
      this.storageLife = await storageLife();
      const { current } = this.slots;
      if (current && !this.play) await this.loadOrExplain(current);
      const game = this.play?.game;
      if (seed ? seed !== game?.seed || game.position.over : !game && !this.halt) await this.create(seed);
    }, true);
  }

  move(move: Move): Promise<void> {
    const asked = this.shown;
    // Firefox asks the player, who by now has a reason to say yes.
    this.persisting ??= askToPersist();
    // A second click while the first is still being played or stored was meant for a question that has gone.
    return this.change(async () =>
      asked === this.play.game.request ? this.play.play(move, this.slots.settings) : this.play,
    );
  }

  get hasUndo(): boolean {
    return this.library.book.graph.book.undo !== false;
  }

  undo(): Promise<void> {
    return this.change(() => this.play.undone(this.slots.settings));
  }

  /** With no settings, it goes on with a move that is waiting for part of the book. */
  configure(settings?: Partial<Settings>): Promise<void> {
    this.slots.settings = { ...this.slots.settings, ...settings };
    return this.change(() => this.play.settle(this.slots.settings));
  }

  rename(name: string): Promise<void> {
    return this.change(async () => {
      this.name = this.unusedName(name.trim() || this.name, this.id);
      return this.play;
    });
  }

  newGame(seed?: string): Promise<void> {
    return this.attempt(() => this.create(seed));
  }

  open(id: string, asCopy?: boolean): Promise<void> {
    return this.attempt(() => this.load(id, asCopy));
  }

  /** Ends a halt by leaving its slot alone. */
  goOnInCopy(): Promise<void> {
    return this.attempt(async () => {
      const id = this.halt?.id;
      if (id === this.id) await this.fork();
      else if (id) await this.loadOrExplain(id, true);
      if (this.halt) await this.create();
    });
  }

  /** An imported game always gets a slot of its own. */
  import(text: Promise<string>): Promise<void> {
    return this.attempt(async () => {
      const save = parsed<Save>(await text) as Save;
      const carried = await carryOver(this.library, save);
      const fitsSchema = await fetchData<(save: Save) => boolean>(this.library.data.checkSave);
      if (!fitsSchema(save)) throw new SaveError('damaged');
      const play = await Playthrough.restore(this.library, carried.save, [], this.slots.settings);
      this.notices = carried.notices;
      await this.addGame(play, save.name);
    });
  }

  /** Follows what another tab has done with this game. */
  refresh(): Promise<void> {
    return this.attempt(() => this.catchUp(), true);
  }

  withExtras(use: (extras: Extras) => unknown): Promise<void> {
    return this.attempt(async () => use(await this.loadExtras()), true);
  }

  dismiss(): void {
    this.notices = [];
    this.show();
  }

  /** The game as it stands, ready to store. */
  async slot(steps = this.play.game.position.over ? STEPS_STORED_AT_END : STEPS_STORED): Promise<Slot> {
    const { play, name, since } = this;
    const save = play.save();
    return {
      version: 2,
      name,
      played: Math.max(Date.now(), (this.seen ?? 0) + 1),
      edition: this.library.edition,
      since,
      progress: progressOf(save, play.game.sheet()),
      ...(await packed({ save, undo: steps ? play.steps.slice(-steps) : [] })),
    };
  }

  /** A name that no game has, but for the one in slot `own`. */
  unusedName(wanted?: string, own?: string): string {
    const taken = this.slots.ids.map((id) => id !== own && this.slots.slot(id).name);
    for (let number = 1; ; number++) {
      const name = wanted ? wanted + (number > 1 ? ` ${number}` : '') : this.say('defaultName', { number });
      // A book's own wording may have left the number out.
      if (!taken.includes(name) || number > taken.length) return name;
    }
  }

  private attempt(action: () => Promise<unknown>, keepNotices = false): Promise<void> {
    const run = async (): Promise<void> => {
      if (!keepNotices) this.notices = [];
      try {
        await action();
        const ending = this.play?.ending;
        if (ending) this.slots.noteEnding(ending);
        const request = this.play?.game.request;
        if (request && needsForm(request, this.library.book.graph)) await this.loadExtras();
        this.stalled = request?.kind === 'load';
      } catch (error) {
        if (error instanceof FetchError) this.stalled = true;
        else if (error instanceof SaveError) this.notices = [this.wordsFor(error)];
        else if (error instanceof AnswerError) this.notices = [this.say(error.word, error.blanks)];
        else throw error;
      } finally {
        this.shown = this.play?.game.request;
        this.show();
      }
    };
    this.work = this.work.then(run, run);
    return this.work;
  }

  private change(action: () => Promise<Playthrough>): Promise<void> {
    return this.attempt(async () => {
      if (await this.catchUp()) return;
      this.play = await action();
      await this.store();
    });
  }

  /** Gives true if the slot is no longer as this tab left it, in which case that has been dealt with. */
  private async catchUp(): Promise<boolean> {
    const { id, slots, seen } = this;
    if (this.halt) return true;
    const stored = slots.stored(id);
    if (parsed<Slot>(stored)?.played === seen) return false;
    if (stored === null) this.halt = { why: 'noticeDeleted', id };
    else {
      this.notices = [];
      const followed = !slots.isUnstored(id) && (await this.loadOrExplain(id));
      if (!followed) await this.fork();
      this.notices = [this.say(followed ? 'noticeElsewhere' : 'noticeForked'), ...this.notices];
    }
    return true;
  }

  private async loadOrExplain(id: string, asCopy?: boolean): Promise<boolean> {
    try {
      await this.load(id, asCopy);
      return true;
    } catch (error) {
      if (!(error instanceof SaveError)) throw error;
      this.notices = [this.wordsFor(error), this.say('noticeKept')];
      return false;
    }
  }

  private async load(id: string, asCopy?: boolean): Promise<void> {
    const { slots, library } = this;
    const slot = slots.slot(id);
    const seen = parsed<Slot>(slots.stored(id))?.played;
    const isCurrent = slot.edition === library.edition;
    if (!isCurrent && !asCopy && Number(slot.since) > this.since) {
      this.halt = { why: 'noticeNewerEdition', id };
      return;
    }
    if (Number(slot.version) > 2) throw new SaveError('later');
    const { save, undo } = await contentsOf(slot);
    if (!save || !Array.isArray(undo) || !undo.every((step) => step?.now)) throw new SaveError('damaged');
    const carried = isCurrent ? { save, steps: undo, notices: [] } : await carryOver(library, save, undo);
    const play = await Playthrough.restore(library, carried.save, carried.steps, slots.settings);
    const name = String(slot.name);
    this.notices = [...this.notices, ...carried.notices];
    // If there is no room to keep the game as it was, its slot does that.
    if (asCopy || !(isCurrent || (await (await this.loadExtras()).keepEarlier(this, id, save, play.save())))) {
      return this.addGame(play, this.say('copyName', { name }));
    }
    this.adopt(play, id, name, seen);
  }

  private async create(seed?: string | null): Promise<void> {
    await this.addGame(await Playthrough.start(this.library, seed?.trim() || randomName(), this.slots.settings));
  }

  private fork(): Promise<void> {
    this.slots.release(this.id);
    return this.addGame(this.play, this.say('copyName', { name: this.name }));
  }

  private addGame(play: Playthrough, name?: string): Promise<void> {
    this.adopt(play, randomName(), this.unusedName(name));
    return this.store();
  }

  private adopt(play: Playthrough, id: string, name: string, seen?: number): void {
    Object.assign(this, { play, id, name, seen, halt: undefined });
    this.slots.current = id;
  }

  /** Short of room, it packs older games, and then gives up the steps to undo, before it gives up the game. */
  private async store(): Promise<void> {
    if (await this.write()) return;
    await this.loadExtras().then(
      (extras) => extras.makeRoom(this.slots),
      () => undefined,
    );
    if (!(await this.write())) await this.write(0);
  }

  /** Gives false if there was no room. */
  private async write(steps?: number): Promise<boolean> {
    const slot = await this.slot(steps);
    // Another tab may have moved while this one waited for the network, or packed the game.
    if (await this.catchUp()) return true;
    const isStored = this.slots.write(this.id, slot);
    if (isStored) this.seen = slot.played;
    this.slots.current = this.id;
    return isStored;
  }

  private async loadExtras(): Promise<Extras> {
    this.extras ??= await fetchExtras(this.library.data.extras);
    return this.extras;
  }

  private wordsFor({ fault, book }: SaveError): string {
    return this.say(SAVE_FAULTS[fault], { book });
  }
}
