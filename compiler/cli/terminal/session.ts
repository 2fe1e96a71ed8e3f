import { type AnyWord, speakerFor } from '../../../engine/book-words.ts';
import { Game } from '../../../engine/editions/game.ts';
import { noticesOf } from '../../../engine/editions/notices.ts';
import { inSentences } from '../../../engine/grammar.ts';
import { AnswerError } from '../../../engine/interruptions.ts';
import { mapViewOf } from '../../../engine/player.ts';
import { type Answer, isQuestion } from '../../../engine/request.ts';
import { Rulebook } from '../../../engine/rulebook.ts';
import { lingeringOf } from '../../../engine/sheet.ts';
import type { Say } from '../../../engine/speaker.ts';
import type { Graph } from '../../../schema/graph.ts';
import type { Ending, Save } from '../../../schema/save.ts';
import { messageOf } from '../../analysis/playtest/policy.ts';
import { writeReplay } from '../../analysis/playtest/replay.ts';
import { idsFor } from '../../core/parse/split.ts';
import { plainTypography } from '../../core/typography/index.ts';
import { withSecretValuesUnseen } from '../../output/booklet/secret-values.ts';
import { blocksText, journalText } from '../../output/text/journal.ts';
import { sheetText, surroundingsText } from '../../output/text/sheet.ts';
import { afterCommand, type Command, commandNames } from './commands.ts';
import { commandIn, questionText, readAnswer } from './questions.ts';

/** Usual answers that lead round in a circle must not keep the player out for ever. */
const MOST_USUAL_ANSWERS = 200;

/** One game, played a typed line at a time. */
export class Session {
  private readonly rules: Rulebook;
  private readonly say: Say<AnyWord>;
  private game: Game;
  private answers: Answer[] = [];
  /** For each answer of the player's own, how many came before it. */
  private turns: number[] = [];
  /** Where the answers begin, if not at the start. */
  private resumed: Save | undefined;

  constructor(
    private readonly book: { folder: string; graph: Graph },
    private readonly seed: string,
    private readonly askAll: boolean,
    private readonly print: (text: string) => void,
  ) {
    this.rules = new Rulebook(withSecretValuesUnseen(book.graph));
    this.say = speakerFor(book.graph);
    this.game = Game.start(this.rules, { seed });
  }

  get ending(): Ending | undefined {
    return this.game.position.over;
  }

  begin(recorded: Answer[] = []): void {
    const fitted = recorded.every((answer, index) => {
      if (this.give(answer) !== undefined) return false;
      return this.turns.push(index);
    });
    if (recorded.length === 0) this.giveUsualAnswers();
    this.print(journalText(this.shown(this.game.journal), this.book.graph));
    if (!fitted) this.print(this.say('textMisfit', { number: this.answers.length + 1 }));
    this.ask();
  }

  /** Goes on from a game that was saved in any edition. Throws a `SaveError` for another book's. */
  resume(save: Save): void {
    const { graph } = this.book;
    this.game = Game.restore(this.rules, save);
    this.resumed = this.game.save();
    const notices = noticesOf(this.game.changes, this.say);
    this.giveUsualAnswers();
    this.print(journalText(this.shown(this.game.journal), graph));
    this.print(inSentences(notices, this.say));
    this.ask();
  }

  hear(line: string): void {
    const { request, journal } = this.game;
    const answer = isQuestion(request) ? readAnswer(request, line, this.say) : undefined;
    if (answer) {
      const [told, turn] = [journal.length, this.answers.length];
      const refusal = this.give(answer);
      if (refusal !== undefined) {
        this.print(refusal);
        return;
      }
      this.turns.push(turn);
      this.giveUsualAnswers();
      // The question itself has just been printed.
      const news = journal.slice(told).map((entry, index) => (index > 0 ? entry : { ...entry, prompt: undefined }));
      this.print(journalText(this.shown(news), this.book.graph));
      this.ask();
      return;
    }
    this.print(this.obey(commandIn(line)) ?? inSentences([this.say('textNotAChoice'), this.help], this.say));
  }

  get help(): string {
    return this.tell(this.book.graph.book.undo === false ? 'textHelpWithoutUndo' : 'textHelp');
  }

  isQuit(line: string): boolean {
    const command = commandIn(line);
    if (this.game.request.kind === 'text' && command === line) return false;
    return /^(q|exit)$/i.test(command) || afterCommand('quit', command, this.say) === '';
  }

  /** Gives nothing if the line is no command. */
  private obey(line: string): string | undefined {
    const commands: [Command, (rest: string) => string][] = [
      ['sheet', () => sheetText(this.shown(this.game.sheet()), lingeringOf(this.rules, this.game.position), this.say)],
      ['map', (hex) => this.map(hex)],
      ['see', (section) => this.see(section)],
      ['undo', () => this.undo()],
      ['save', (file) => this.save(file)],
      ['help', () => this.help],
    ];
    for (const [command, run] of commands) {
      const rest = afterCommand(command, line, this.say);
      if (rest !== undefined) return run(rest);
    }
    return undefined;
  }

  /** A message that names commands. */
  private tell(word: AnyWord): string {
    return this.say(word, commandNames(this.say));
  }

  /** Gives the reason, if the answer is refused. */
  private give(answer: Answer): string | undefined {
    try {
      this.game.answer(answer);
      this.answers.push(answer);
      return undefined;
    } catch (error) {
      if (error instanceof AnswerError) return this.say(error.word, error.blanks);
      throw error;
    }
  }

  private giveUsualAnswers(): void {
    for (let given = 0; !this.askAll && given < MOST_USUAL_ANSWERS; given++) {
      const { request } = this.game;
      if (!isQuestion(request) || !request.usual || request.pause) return;
      this.give(request.usual);
    }
  }

  private ask(): void {
    if (isQuestion(this.game.request))
      this.print(questionText(this.shown(this.game.request), this.say, this.book.graph.hasSums));
  }

  private map(hex: string): string {
    const map = mapViewOf(this.rules, this.game.position);
    const legend = this.book.graph.map;
    if (!map || !legend) return this.say('textNoMap');
    const centre = hex || map.party;
    return centre && map.hexes.includes(centre)
      ? surroundingsText(map, legend, centre, this.say)
      : this.tell('textNameHex');
  }

  private see(target: string): string {
    const { graph } = this.book;
    const section = graph.sections.find(({ id }) => idsFor(target).includes(id));
    if (!section) return this.say('textNoSection', { section: target });
    return `${journalText([{ kind: 'section', ...section }], graph)}\n\n${blocksText(this.shown(section.body), graph)}`;
  }

  private undo(): string {
    if (this.book.graph.book.undo === false) return this.say('textUndoForbidden');
    const turn = this.turns.pop();
    if (turn === undefined) return this.say('textNoUndo');
    this.answers.length = turn;
    this.game = this.resumed ? Game.load(this.rules, this.resumed) : Game.start(this.rules, { seed: this.seed });
    for (const answer of this.answers) this.game.answer(answer);
    const { request } = this.game;
    return `${this.say('textUndone')}\n\n${isQuestion(request) ? questionText(this.shown(request), this.say, this.book.graph.hasSums) : ''}`;
  }

  private save(file: string): string {
    if (!/\.json$/i.test(file)) return this.tell('textNameFile');
    try {
      const { seed, answers, resumed } = this;
      writeReplay(file, this.book, { seed, answers, save: this.game.save(), ...(resumed ? { partial: true } : {}) });
      return this.say('textSaved', { command: `turnto play ${file}` });
    } catch (error) {
      return this.say('textNotSaved', { why: messageOf(error) });
    }
  }

  private shown<Piece>(piece: Piece): Piece {
    return plainTypography(this.book.graph).prose(piece);
  }
}
