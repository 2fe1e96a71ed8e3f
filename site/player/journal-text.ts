import { notationOf } from '../../engine/dice.ts';
import { plainText } from '../../engine/words.ts';
import type { Entry, RollEntry } from '../../schema/save.ts';
import { blockLines, headingText } from '../prose/plain.ts';
import { type Say, signed } from '../words.ts';
import { download } from './downloads.ts';
import { endingWord } from './journal.ts';
import { verdictOf } from './Roll.tsx';
import type { Session } from './session.ts';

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
