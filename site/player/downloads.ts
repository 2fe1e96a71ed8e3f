import { notationOf } from '../../engine/dice.ts';
import { plainText } from '../../engine/words.ts';
import type { Entry, RollEntry } from '../../schema/save.ts';
import { blockLines, headingText } from '../prose/plain.ts';
import { type Say, signed } from '../words.ts';
import { endingWord } from './journal.ts';
import { verdictOf } from './Roll.tsx';
import type { Session } from './session.ts';
import { parsed, type Slot } from './slots.ts';

function download({ library }: Session, name: string, extension: string, text: string): void {
  const link = document.createElement('a');
  link.download = `${`${library.book.graph.book.id} ${name}`.replace(/[^\p{L}\p{M}\p{N}]+/gu, '-').toLowerCase()}.${extension}`;
  link.href = URL.createObjectURL(
    new Blob([text], { type: extension === 'json' ? 'application/json' : 'text/plain;charset=utf-8' }),
  );
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
}

/** A slot that cannot be read is handed over just as it is. */
export function exportGame(session: Session, id: string): void {
  const text = session.slots.read(id);
  const { save, name = id } =
    id === session.id ? { save: session.play.save(), name: session.name } : (parsed<Slot>(text) ?? {});
  download(session, name, 'json', save ? JSON.stringify({ ...save, name }) : (text ?? ''));
}

function rollLine(roll: RollEntry, say: Say): string {
  const dice = roll.dice.map(({ dice: kind, faces }) => `${notationOf(kind)} (${faces.join(', ')})`);
  const modifiers = roll.modifiers.map(({ amount, reason }) => `${signed(amount)} ${reason}`);
  return [roll.label && `${roll.label}:`, ...dice, ...modifiers, '=', `${roll.total}`, verdictOf(roll, say)]
    .filter(Boolean)
    .join(' ');
}

function entryText(entry: Entry, say: Say): string {
  switch (entry.kind) {
    case 'section':
      return `\n${headingText(entry)}\n\n`;
    case 'text':
      return `${blockLines(entry.block).join('\n')}\n\n`;
    case 'note':
      return `    ${plainText(entry.text)} (${entry.rule.name})\n`;
    case 'roll':
      return `    ${rollLine(entry, say)}\n`;
    case 'answer':
      return `> ${plainText(entry.text)}\n\n`;
    case 'ending':
      return `\n${say(endingWord(entry.ending))}\n`;
  }
}

export function downloadJournal(session: Session): void {
  const { say, name } = session;
  const { book, seed, journal } = session.play.game;
  const heading = `${book.graph.book.title}\n${name} · ${say('seed')}: ${seed}\n`;
  download(session, name, 'txt', heading + journal.map((entry) => entryText(entry, say)).join(''));
}
