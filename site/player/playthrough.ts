import { Game } from '../../engine/game.ts';
import { type Answer, isQuestion } from '../../engine/request.ts';
import { SaveError, sectionsInUse } from '../../engine/saves.ts';
import type { Save } from '../../schema/save.ts';
import { FetchError } from '../book-data.ts';
import { passagesOf } from './journal.ts';
import type { Library } from './library.ts';
import type { Settings, Step } from './slots.ts';

/** A book whose usual answers go round for ever is handed back to the player after so many. */
const MOST_USUAL_ANSWERS = 500;

/** `dice` has the game roll for a player who rolls their own; `run-on` keeps giving a question its usual answer. */
export type Move = Answer | 'dice' | 'run-on';

/** A game as the player sees it: always at a decision of theirs, with the trail so far and the steps to undo. */
export class Playthrough {
  /** The section whose questions get their usual answers, even those that would pause. */
  private runningOn: string | undefined;

  private constructor(
    private readonly library: Library,
    readonly game: Game,
    readonly trail: string[],
    readonly steps: Step[],
  ) {}

  static async start(library: Library, seed: string, settings: Settings): Promise<Playthrough> {
    const game = Game.start(library.book, { seed, ownDice: settings.ownDice });
    return new Playthrough(library, game, [], []).settle(settings);
  }

  /** For a save of this edition. Throws a `SaveError` if it cannot be played. */
  static async restore(library: Library, save: Save, steps: Step[], settings: Settings): Promise<Playthrough> {
    try {
      await library.load(sectionsInUse(save));
      const game = Game.load(library.book, save, settings);
      const trail = (save.trail ?? []).filter((hex) => library.book.graph.map?.hexes[hex]?.terrain);
      const restored = await new Playthrough(library, game, trail, [...steps]).settle(settings);
      // A damaged game should fail here, where that can be reported, and not as it is drawn.
      game.sheet();
      passagesOf(game.journal, 0, []);
      return restored;
    } catch (error) {
      throw error instanceof SaveError || error instanceof FetchError ? error : new SaveError('damaged');
    }
  }

  /** Where in the journal each of the player's recent moves came. */
  get turns(): number[] {
    if (this.steps.length > 0) return this.steps.map(({ now }) => now.entries);
    // A game that has been imported, or resumed from a checkpoint, has only its journal to go by.
    const last = this.game.journal.findLastIndex((entry) => entry.kind === 'answer' && !entry.usual);
    return [Math.max(0, last)];
  }

  /** The same question has come round again, as it does in each round of a fight. */
  get isRepeating(): boolean {
    const [before, now] = [this.steps.at(-1)?.now.position, this.game.position].map((at) => at?.frames.at(-1));
    return before?.unit === now?.unit && before?.at === now?.at;
  }

  save(): Save {
    return { ...this.game.save(), ...(this.trail.length > 0 ? { trail: [...this.trail] } : {}) };
  }

  async play(move: Move, settings: Settings): Promise<Playthrough> {
    const { game } = this;
    const { now, checkpoints } = game.save();
    const { request } = game;
    if (move === 'dice') game.rollForPlayer();
    else if (move !== 'run-on') this.answerInPerson(move);
    else if (isQuestion(request) && request.usual) {
      this.runningOn = request.section;
      this.answerInPerson(request.usual);
    }
    this.steps.push({ now, checkpoints, trail: this.trail.length });
    return this.settle(settings);
  }

  /** The dice are put back too, so the same choice meets the same luck. */
  async undone(settings: Settings): Promise<Playthrough> {
    const step = this.steps.at(-1);
    if (!step) return this;
    const save = {
      ...this.save(),
      now: step.now,
      checkpoints: step.checkpoints,
      trail: this.trail.slice(0, step.trail),
    };
    return Playthrough.restore(this.library, save, this.steps.slice(0, -1), settings);
  }

  /** Plays on, fetching sections and giving usual answers, until the player is needed. */
  async settle({ askAlways, ownDice }: Settings): Promise<Playthrough> {
    const { game, library } = this;
    game.ownDice = ownDice;
    for (let answers = 0; ; ) {
      this.followParty();
      const { request } = game;
      if (request.kind === 'load') {
        await library.load([request.section]);
        if (!library.book.find(request.section)) throw new SaveError('damaged');
        game.resume();
      } else if (request.kind === 'roll' && !ownDice) game.rollForPlayer();
      else if (!isQuestion(request)) return this;
      else {
        const routine = request.section === this.runningOn || (!request.pause && !askAlways);
        if (!request.usual || !routine || answers++ === MOST_USUAL_ANSWERS) {
          this.runningOn = undefined;
          return this;
        }
        // The player never saw the question, so the journal keeps it with the answer.
        const [entry] = game.answer(request.usual);
        if (entry?.kind === 'answer' && request.kind === 'choice') entry.text = [...request.prompt, ' ', ...entry.text];
      }
    }
  }

  /** In this journal, `usual` marks only the answers that were given for the player. */
  private answerInPerson(answer: Answer): void {
    const [entry] = this.game.answer(answer);
    if (entry?.kind === 'answer') delete entry.usual;
  }

  private followParty(): void {
    const hex = this.game.position.values[this.library.book.graph.map?.party ?? ''];
    if (typeof hex === 'string' && hex !== this.trail.at(-1)) this.trail.push(hex);
  }
}
