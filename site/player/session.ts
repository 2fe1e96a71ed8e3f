import { AnswerError } from '../../engine/interruptions.ts';
import { SaveError, type SaveFault } from '../../engine/saves.ts';
import type { Save } from '../../schema/save.ts';
import { FetchError, fetchData } from '../book-data.ts';
import { type Say, speaker, type Word } from '../words.ts';
import { carryOver } from './editions.ts';
import { type Extras, fetchExtras } from './extras.ts';
import type { Library } from './library.ts';
import { type Move, Playthrough } from './playthrough.ts';
import { parsed, randomName, type Settings, type Slot, Slots } from './slots.ts';

/** How many steps can still be undone after a reload. */
const STEPS_STORED = 12;
/** Finished games pile up, and the steps are most of their size. */
const STEPS_STORED_AT_END = 2;

const FAULT_WORDS: Record<SaveFault, Word> = {
  unknown: 'saveUnknown',
  damaged: 'saveDamaged',
  later: 'saveLater',
  foreign: 'saveForeign',
};

/** This tab's hold on a saved game. Every change is stored before it is shown, and never over a later one. */
export class Session {
  readonly say: Say;
  readonly slots: Slots;
  play!: Playthrough;
  id = '';
  name = '';
  notices: string[] = [];
  /** Part of the book could not be fetched, and only a reload will mend that. */
  stalled = false;
  extras?: Extras;
  /** The slot's stored text when this tab last read or wrote it. */
  private seen: string | null = null;
  private work: Promise<void> = Promise.resolve();

  constructor(
    readonly library: Library,
    private readonly show: () => void,
  ) {
    this.say = speaker(library.data.words);
    this.slots = new Slots(library.book.graph.book.id);
  }

  /** Opens the game that was played last. A shared seed begins a new one, unless it is that game's own. */
  begin(seed: string | null): Promise<void> {
    return this.attempt(async () => {
      const { current } = this.slots;
      try {
        if (current && this.slots.read(current) !== null) await this.load(current);
      } catch (error) {
        if (!(error instanceof SaveError)) throw error;
        this.notices = [`${this.wordsFor(error)} ${this.say('noticeKept')}`];
      }
      const game = this.play?.game;
      if (!game || (seed && (seed !== game.seed || game.position.over))) await this.create(seed);
    });
  }

  move(move: Move): Promise<void> {
    const asked = this.play.game.request;
    // A second click while the first is still loading was meant for a question that has gone.
    return this.change(async () =>
      asked === this.play.game.request ? this.play.play(move, this.slots.settings) : this.play,
    );
  }

  undo(): Promise<void> {
    return this.change(() => this.play.undone(this.slots.settings));
  }

  configure(settings: Partial<Settings>): Promise<void> {
    this.slots.settings = { ...this.slots.settings, ...settings };
    return this.change(() => this.play.settle(this.slots.settings));
  }

  rename(name: string): Promise<void> {
    return this.change(async () => {
      this.name = name.trim() || this.name;
      return this.play;
    });
  }

  newGame(seed?: string): Promise<void> {
    return this.attempt(() => this.create(seed));
  }

  open(id: string): Promise<void> {
    return this.attempt(() => this.load(id));
  }

  saveCopy(): Promise<void> {
    return this.attempt(async () =>
      this.slots.write(randomName(), this.slot(this.say('copyName', { name: this.name }))),
    );
  }

  remove(id: string): Promise<void> {
    return this.attempt(async () => this.slots.remove(id));
  }

  /** An imported game always gets a slot of its own. */
  import(file: File): Promise<void> {
    return this.attempt(async () => {
      const save = parsed<Save>(await file.text()) as Save;
      const carried = await carryOver(this.library, save, []);
      const fitsSchema = await fetchData<(save: Save) => boolean>(this.library.data.checkSave);
      if (!fitsSchema(save)) throw new SaveError('damaged');
      this.adopt(
        await Playthrough.restore(this.library, carried.save, [], this.slots.settings),
        randomName(),
        save.name,
      );
      this.notices = carried.notices;
      this.store();
    });
  }

  /** Follows what another tab has done with this game. */
  refresh(): Promise<void> {
    return this.attempt(async () => void (await this.catchUp()), this.notices);
  }

  withExtras(use: (extras: Extras) => unknown): Promise<void> {
    return this.attempt(async () => {
      this.extras ??= await fetchExtras(this.library.data.extras);
      await use(this.extras);
    }, this.notices);
  }

  dismiss(): void {
    this.notices = [];
    this.show();
  }

  private attempt(action: () => Promise<void>, notices: string[] = []): Promise<void> {
    const run = async (): Promise<void> => {
      this.notices = notices;
      try {
        await action();
      } catch (error) {
        if (error instanceof FetchError) this.stalled = true;
        else if (error instanceof SaveError) this.notices = [this.wordsFor(error)];
        else if (error instanceof AnswerError) this.notices = [error.message];
        else throw error;
      } finally {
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
      // The action may have waited for the network, and another tab may have moved meanwhile.
      if (!(await this.catchUp())) this.store();
    });
  }

  /** Gives true if the slot held a later state, which is now this tab's too. */
  private async catchUp(): Promise<boolean> {
    const stored = this.slots.stored(this.id);
    if (stored === null || stored === this.seen) return false;
    const edition = parsed<Slot>(stored)?.edition;
    if (this.slots.isUnstored(this.id) || edition !== this.library.edition) {
      // This tab cannot follow, and must not overwrite: its game goes on in a slot of its own.
      this.adopt(this.play, randomName(), this.say('copyName', { name: this.name }));
      return false;
    }
    await this.load(this.id);
    this.notices = [this.say('noticeElsewhere')];
    return true;
  }

  private async load(id: string): Promise<void> {
    const seen = this.slots.stored(id);
    const { version, save, undo, name, edition } = parsed<Slot>(this.slots.read(id)) ?? {};
    if (Number(version) > 1) throw new SaveError('later');
    if (!save || !Array.isArray(undo) || !undo.every((step) => step?.now)) throw new SaveError('damaged');
    const isCurrent = edition === this.library.edition;
    const carried = isCurrent ? { save, steps: undo, notices: [] } : await carryOver(this.library, save, undo);
    this.adopt(await Playthrough.restore(this.library, carried.save, carried.steps, this.slots.settings), id, name);
    this.notices = [...this.notices, ...carried.notices];
    this.seen = seen;
    this.slots.current = id;
  }

  private async create(seed?: string | null): Promise<void> {
    this.adopt(await Playthrough.start(this.library, seed?.trim() || randomName(), this.slots.settings), randomName());
    this.store();
  }

  private adopt(play: Playthrough, id: string, name?: string): void {
    this.play = play;
    this.id = id;
    this.name = String(name || this.say('defaultName', { number: this.slots.ids.length + 1 }));
    this.seen = null;
  }

  private slot(name: string): Slot {
    const { play, library } = this;
    return {
      version: 1,
      name,
      played: Date.now(),
      edition: library.edition,
      save: play.save(),
      undo: play.steps.slice(play.game.position.over ? -STEPS_STORED_AT_END : -STEPS_STORED),
    };
  }

  private store(): void {
    this.slots.write(this.id, this.slot(this.name));
    this.slots.current = this.id;
    this.seen = this.slots.stored(this.id);
  }

  private wordsFor({ fault, book }: SaveError): string {
    return this.say(FAULT_WORDS[fault], { book });
  }
}
