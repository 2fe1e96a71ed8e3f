import type { Graph } from '../schema/graph.ts';
import type { Entry, Position, Save, Snapshot } from '../schema/save.ts';
import { AnswerError } from './interruptions.ts';
import { advance } from './machine.ts';
import { type Opening, startPosition } from './position.ts';
import { Random } from './random.ts';
import type { Answer, Request } from './request.ts';
import { Rulebook } from './rulebook.ts';
import type { Driver } from './run.ts';
import { checkSave, type RestoreNotice, resume, snapshot } from './saves.ts';
import { type Panel, sheetOf } from './sheet.ts';

export interface GameOptions {
  /** Stop at every roll, for a player with real dice. */
  ownDice?: boolean;
}

const rulebookOf = (book: Rulebook | Graph): Rulebook => (book instanceof Rulebook ? book : new Rulebook(book));

/** One game in progress: a position, with its dice, its journal and its checkpoints beside it. */
export class Game {
  /** What the game is waiting for. */
  request!: Request;
  /** What to tell the player, if this game was restored into a book that had changed. */
  notices: RestoreNotice[] = [];
  ownDice: boolean;
  private checkpoints: Snapshot[] = [];

  private constructor(
    readonly book: Rulebook,
    readonly seed: string,
    readonly position: Position,
    private readonly random: Random,
    readonly journal: Entry[],
    options: GameOptions,
  ) {
    this.ownDice = !!options.ownDice;
  }

  static start(book: Rulebook | Graph, options: GameOptions & Opening & { seed: string }): Game {
    const rules = rulebookOf(book);
    const game = new Game(rules, options.seed, startPosition(rules, options), new Random(options.seed), [], options);
    game.resume();
    return game;
  }

  /** Throws a `SaveError` for a save that is damaged or belongs to another book. */
  static restore(book: Rulebook | Graph, save: Save, options: GameOptions = {}): Game {
    const rules = rulebookOf(book);
    checkSave(rules, save);
    const { from, position, notices } = resume(rules, save);
    const game = new Game(
      rules,
      save.seed,
      position,
      new Random(from.random),
      save.journal.slice(0, from.entries),
      options,
    );
    game.notices = notices;
    game.checkpoints = save.checkpoints.slice(Math.max(0, save.checkpoints.indexOf(from)));
    game.resume();
    return game;
  }

  /** Gives what happened next. Throws an `AnswerError`, and changes nothing, if the request does not allow the answer. */
  answer(answer: Answer): Entry[] {
    const expected = { choice: 'choice', number: 'number', several: 'choices', roll: 'faces', load: '', over: '' };
    if (!(expected[this.request.kind] in answer))
      throw new AnswerError('The game is not waiting for that kind of answer.');
    return this.play(answer);
  }

  /** Goes on after a `load` request has been met. */
  resume(): Entry[] {
    return this.play(undefined);
  }

  /** Answers a `roll` request with the game's own dice. */
  rollForPlayer(): Entry[] {
    if (this.request.kind !== 'roll') throw new AnswerError('No roll is waiting.');
    return this.play({ faces: this.random.roll(this.request.dice) });
  }

  /** The book's views, as they stand now. */
  sheet(): Panel[] {
    return sheetOf(this.book, this.position);
  }

  /** Plain JSON, which later play does not change. */
  save(): Save {
    return {
      format: 'turnto-save',
      version: 1,
      book: this.book.graph.book.id,
      seed: this.seed,
      now: snapshot(this.book, this.position, this.random, this.journal.length),
      checkpoints: this.checkpoints,
      journal: [...this.journal],
    };
  }

  private play(answer: Answer | undefined): Entry[] {
    const driver: Driver = {
      roll: (dice) => (this.ownDice ? undefined : this.random.roll(dice)),
      checkpoint: (position, entries, explicit) => {
        const shot = snapshot(this.book, position, this.random, this.journal.length + entries);
        if (!explicit && shot.position.frames[0]) shot.position.frames[0].at = -1;
        this.checkpoints = explicit ? [shot, ...this.checkpoints.slice(-1)] : [shot];
      },
    };
    const { request, entries } = advance(this.book, this.position, answer, driver);
    this.request = request;
    for (const entry of entries) this.journal.push(entry);
    return entries;
  }
}
