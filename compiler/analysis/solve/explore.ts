import { notationOf } from '../../../engine/dice.ts';
import { isCountable } from '../../../engine/distribution.ts';
import { advance } from '../../../engine/machine.ts';
import { startPosition, sweepEntities } from '../../../engine/position.ts';
import { type Answer, answerGivingUp, isQuestion, type Question, type Request } from '../../../engine/request.ts';
import { Rulebook } from '../../../engine/rulebook.ts';
import type { Driver } from '../../../engine/run.ts';
import type { Graph } from '../../../schema/graph.ts';
import type { Ending, Position } from '../../../schema/save.ts';
import type { Dice } from '../../../schema/value.ts';
import { closureOf } from '../../core/flow/components.ts';
import { addTo } from '../../core/flow/origins.ts';
import { Failure } from '../../host/failure.ts';
import { guessesAt } from '../guesses.ts';
import { answersTo, throwsOf } from './moves.ts';
import { Packer } from './positions.ts';
import { Relevance } from './relevance.ts';
import { Shown } from './shown.ts';

/** A point at which a game waits for a roll or an answer. */
export interface State {
  /** Indices in the list of states. For a question, in the order of `answersTo`. */
  next: number[];
  /** For a roll, the chance of each. */
  chances?: number[];
}

/** The first two states are the ends of every game. */
export const LOST = 0;
export const WON = 1;

/** A state with entities or a map in it takes far longer to play from. */
export const defaultLimit = ({ map, kinds }: Graph): number => (map || kinds.length > 0 ? 10_000 : 500_000);

const MOST_BYTES = 500_000_000;
const MOVES_FOR_A_STATE = 12;

const NOT_EXPANDED: State = { next: [] };

/** Every state that some game can come to. */
export class StateSpace {
  readonly states: State[] = [{ next: [] }, { next: [] }];
  readonly endings = new Map<string, Ending>();
  readonly start: number;
  readonly book: Rulebook;
  readonly relevance: Relevance;
  private readonly driver: Driver;
  private readonly packer: Packer;
  private readonly positions = ['', ''];
  private readonly waiting: [number, Request][] = [];
  private readonly indices = new Map<string, number>();
  private readonly throws = new Map<string, ReturnType<typeof throwsOf>>();
  /** The questions with no open answer but to give up, and that answer. */
  private readonly closed = new Map<number, Answer>();
  private bytes = 0;
  private moves = 0;

  constructor(
    graph: Graph,
    private readonly limit: number,
  ) {
    this.book = new Rulebook(graph);
    const shown = new Shown(graph);
    const code = [...graph.sections.map(({ code }) => code), ...graph.tables.map(({ code, roll }) => [code, roll])];
    // Silent play is faster, but would miss a failure in the text.
    this.driver = { silent: shown.names.length === 0 && shown.riskyIn(code).length === 0 };
    this.relevance = new Relevance(graph, shown);
    this.packer = new Packer(graph);
    this.start = this.playOn(startPosition(this.book));
    // The newest first: that meets the fewest states twice, so a book that is too large is soon found out.
    for (let next = this.waiting.pop(); next; next = this.waiting.pop()) this.states[next[0]] = this.expand(...next);
    if (this.closed.size > 0) this.findStuck();
  }

  /** Where no action ever leads on, the player can only give up, which notes the fault among the endings. */
  private findStuck(): void {
    const before = new Map<number, number[]>();
    for (const [index, { next }] of this.states.entries()) for (const to of next) addTo(before, to, index);
    const free = closureOf([LOST, WON], (index) => before.get(index) ?? []);
    for (const [index, answer] of this.closed) if (!free.has(index)) this.playOn(this.positionOf(index), answer);
  }

  positionOf(index: number): Position {
    return this.packer.unpack(this.positions[index] as string);
  }

  answersAt(index: number, question: Question): Iterable<Answer> {
    return answersTo(question, () => guessesAt(this.book, this.positionOf(index)));
  }

  private refuse(reason: string): never {
    throw new Failure(
      `This book is too large to solve: ${reason}.\nEstimate the chance with "turnto playtest", or try a higher --limit.`,
    );
  }

  private playOn(position: Position, answer?: Answer): number {
    const most = (each: number): string => (this.limit * each).toLocaleString('en');
    if (++this.moves > this.limit * MOVES_FOR_A_STATE)
      this.refuse(`it has more than ${most(MOVES_FOR_A_STATE)} moves, the most for a limit of ${most(1)} states`);
    const { request } = advance(this.book, position, answer, this.driver);
    if (request.kind === 'over') {
      const { outcome, section, message } = request.ending;
      // One section may fail at several lines. What follows the place may differ from game to game.
      const place = /^.*?:\d+:/.exec(message ?? '')?.[0] ?? '';
      this.endings.set(`${outcome} ${section}${place}`, request.ending);
      return outcome === 'win' ? WON : LOST;
    }
    if (request.kind === 'roll') sweepEntities(this.book, position);
    this.relevance.forget(position);
    const packed = this.packer.pack(position);
    let index = this.indices.get(packed);
    if (index === undefined) {
      index = this.positions.push(packed) - 1;
      this.indices.set(packed, index);
      this.states.push(NOT_EXPANDED);
      this.waiting.push([index, request]);
      this.bytes += packed.length;
      if (this.indices.size > this.limit) this.refuse(`play can reach more than ${most(1)} states`);
      if (this.bytes > MOST_BYTES) this.refuse('its states fill more than 500 MB');
    }
    return index;
  }

  private throwsOf(dice: Dice): ReturnType<typeof throwsOf> {
    const key = notationOf(dice) + !!dice.digits;
    if (!isCountable(dice)) this.refuse(`${notationOf(dice)} has too many outcomes to count`);
    if (!this.throws.has(key)) this.throws.set(key, throwsOf(dice));
    return this.throws.get(key) ?? [];
  }

  private expand(index: number, request: Request): State {
    const givingUp = answerGivingUp(request);
    if (givingUp) this.closed.set(index, givingUp);
    if (isQuestion(request))
      return {
        next: Array.from(this.answersAt(index, request), (answer) => this.playOn(this.positionOf(index), answer)),
      };
    const chances = new Map<number, number>();
    for (const { faces, chance } of request.kind === 'roll' ? this.throwsOf(request.dice) : []) {
      const position = this.positionOf(index);
      position.dice.push(faces);
      const next = this.playOn(position);
      chances.set(next, (chances.get(next) ?? 0) + chance);
    }
    return { next: [...chances.keys()], chances: [...chances.values()] };
  }
}
