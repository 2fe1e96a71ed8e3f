import type { ComponentChild } from 'preact';
import { useContext } from 'preact/hooks';
import type { Ending } from '../../schema/save.ts';
import { piecesFor, type Word } from '../words.ts';
import { Player } from './context.ts';
import { EndingsFound } from './EndingsFound.tsx';
import { seedLink } from './host.ts';
import { endingWord } from './journal.ts';

export function Summary({ ending }: { ending: Ending }): ComponentChild {
  const { session } = useContext(Player);
  const { say } = session;
  const { journal, seed } = session.play.game;
  const figures: [Word, number][] = [
    ['choicesMade', journal.filter((entry) => entry.kind === 'answer' && !entry.usual).length],
    ['sectionsSeen', new Set(journal.flatMap((entry) => (entry.kind === 'section' ? [entry.id] : []))).size],
    [
      'diceRolled',
      journal.flatMap((entry) => (entry.kind === 'roll' ? entry.dice.flatMap(({ faces }) => faces) : [])).length,
    ],
    ['hexesSeen', new Set(session.play.trail).size],
  ];
  return (
    <div class={`summary ending-${ending.outcome}`}>
      <h2>{say(endingWord(ending))}</h2>
      {ending.message && <p>{ending.message}</p>}
      <dl>
        {figures.map(
          ([word, count]) =>
            count > 0 && (
              <div>
                <dt>{say(word)}</dt>
                <dd>{count}</dd>
              </div>
            ),
        )}
      </dl>
      <EndingsFound />
      <p class="hint">
        {piecesFor<Word, ComponentChild>(say, 'labelled', {
          label: say('seed'),
          text: <a href={seedLink(seed)}>{seed}</a>,
        })}
      </p>
    </div>
  );
}
