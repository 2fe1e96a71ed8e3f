import type { ComponentChild } from 'preact';
import { useContext } from 'preact/hooks';
import { diceText, facesText, resultOf, signed } from '../../engine/roll-words.ts';
import { piecesFor, type Say, type Word } from '../../engine/speaker.ts';
import { plainText } from '../../engine/words.ts';
import type { Table } from '../../schema/graph.ts';
import type { RollEntry, RolledDice } from '../../schema/save.ts';
import { Prose } from '../prose/context.ts';
import { Player } from './context.ts';
import { rowIndex } from './journal.ts';

/** For each face, the cells of a three by three grid that hold a pip. */
const PIPS = ['', '4', '26', '246', '0268', '02468', '023568'];

function Die({ face, pipped, dropped }: { face: number; pipped: boolean; dropped?: boolean }): ComponentChild {
  const pips = pipped && PIPS[face];
  const dot = (cell: string): string => `M${5 + (Number(cell) % 3) * 5} ${5 + Math.floor(Number(cell) / 3) * 5}h0`;
  return (
    <span class={dropped ? 'die dropped' : 'die'}>
      {pips ? (
        <svg viewBox="0 0 20 20" aria-hidden="true">
          <path d={[...pips].map(dot).join('')} />
        </svg>
      ) : (
        face
      )}
    </span>
  );
}

function Handful({ dice, faces }: RolledDice): ComponentChild {
  const { say } = useContext(Prose);
  const { keep = 0, sides } = dice;
  const ranked = faces.map((_, index) => index).sort((a, b) => ((faces[b] ?? 0) - (faces[a] ?? 0)) * Math.sign(keep));
  const dropped = keep ? ranked.slice(Math.abs(keep)) : [];
  return (
    <span
      class="dice"
      role="img"
      title={diceText(dice, say)}
      aria-label={say('rolled', { dice: diceText(dice, say), faces: facesText(faces, say) })}
    >
      {faces.map((face, index) => (
        <Die face={face} pipped={sides === 6 && !dice.zero} dropped={dropped.includes(index)} />
      ))}
    </span>
  );
}

/** The row as its table prints it, in the book's language. */
const rowName = (table: Table, row: string): string => plainText(table.grid.rows[rowIndex(table, row)]?.[0] ?? [row]);

/** Each number is isolated, or right-to-left text would put its sign after it. */
export const modifiers = (roll: RollEntry, say: Say): ComponentChild =>
  roll.modifiers.map(({ amount, reason }) => {
    const text = <bdi>{signed(amount)}</bdi>;
    return [' ', reason ? piecesFor<Word, ComponentChild>(say, 'with-aside', { text, aside: reason }) : text];
  });

export function Roll({ roll }: { roll: RollEntry }): ComponentChild {
  const { session, linkTo } = useContext(Player);
  const { say } = session;
  const { table, row = '', label, rule, against } = roll;
  const listed = useContext(Prose).table(table ?? '');
  const isSum =
    against || roll.sum || roll.modifiers.length > 0 || `${roll.dice.map(({ faces }) => faces)}` !== `${roll.total}`;
  return (
    <p class="roll">
      {label && (
        <span class="roll-name">
          {listed ? (
            <a title={say('row', { row: rowName(listed, row) })} {...linkTo({ table: listed.id, row })}>
              {label}
            </a>
          ) : (
            label
          )}
        </span>
      )}{' '}
      {roll.dice.map((handful) => (
        <Handful {...handful} />
      ))}
      {roll.sum && ` ${roll.sum}`}
      {modifiers(roll, say)} {isSum && `= ${resultOf(roll, say)}`} {against?.outcome && <b>{against.outcome}</b>}{' '}
      {rule && !listed && <a {...linkTo({ section: rule.id })}>{rule.name}</a>}
    </p>
  );
}
