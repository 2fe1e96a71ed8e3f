import { rollLine } from '../../engine/roll-words.ts';
import { plainText } from '../../engine/words.ts';
import type { Entry } from '../../schema/save.ts';
import { blockLines, headingText } from '../prose/plain.ts';
import { labelled, type Say, withAside } from '../words.ts';
import { download } from './downloads.ts';
import { endingWord } from './journal.ts';
import type { Session } from './session.ts';

function entryText(entry: Entry, say: Say): string {
  switch (entry.kind) {
    case 'section':
      return `\n${headingText(entry)}\n\n`;
    case 'text':
      return `${blockLines(entry.block).join('\n')}\n\n`;
    case 'note':
      return `    ${withAside(plainText(entry.text), entry.rule.name, say)}\n`;
    case 'roll':
      return `    ${rollLine(entry, say)}\n`;
    case 'answer':
      return `${entry.prompt ? `${plainText(entry.prompt)}\n` : ''}> ${plainText(entry.text)}\n\n`;
    case 'ending':
      return `\n${say(endingWord(entry.ending))}\n`;
  }
}

export function downloadJournal(session: Session): void {
  const { say, name } = session;
  const { book, seed, journal } = session.play.game;
  const heading = `${book.graph.book.title}\n${name} · ${labelled(say('seed'), seed, say)}\n`;
  download(session, name, 'txt', heading + journal.map((entry) => entryText(entry, say)).join(''));
}
