import type { ComponentChild } from 'preact';
import { useContext, useRef, useState } from 'preact/hooks';
import { Player } from '../player/context.ts';
import { download, exportGame } from '../player/downloads.ts';
import { endingWord } from '../player/journal.ts';
import type { Session } from '../player/session.ts';
import { contentsOf, type Slot } from '../player/slots.ts';
import { labelled, type Say, type Word, withAside, withCommas } from '../words.ts';
import { earlierOf, gameOf, isEarlier, progressIn } from './copies.ts';

/** A line of the list. It keeps its place for as long as the menu is open, even if its game is deleted. */
interface Row {
  id: string;
  slot: Partial<Slot>;
}

/** The rows so far, then any new games, the latest played first. Each game is followed by its earlier states. */
function withNewRows(rows: Row[], { slots }: Session): Row[] {
  const { ids } = slots;
  const rowOf = (id: string): Row => ({ id, slot: slots.slot(id) });
  const games = ids
    .filter((id) => !isEarlier(id) || !ids.includes(gameOf(id)))
    .map(rowOf)
    .sort((a, b) => (Number(b.slot.played) || 0) - (Number(a.slot.played) || 0));
  const all = games.flatMap((game) => [game, ...earlierOf(slots, game.id).map(rowOf)]);
  // A map keeps each key where it was first put.
  return [...new Map([...rows, ...all].map((row) => [row.id, row])).values()];
}

/** Version 1 gave several games one name. */
function nameOf({ id, slot }: Row, rows: Row[], { say }: Session): string {
  if (!slot.name) return say('damagedName');
  if (isEarlier(id)) return say('earlierName', { name: slot.name });
  const older = rows.filter((row) => row.slot.name === slot.name && row.id < id && !isEarlier(row.id));
  return withAside(String(slot.name), older.length > 0 && older.length + 1, say);
}

function progressLine({ slot }: Row, { say }: Session): string {
  const progress = progressIn(slot);
  if (!progress) return '';
  const { outcome, place, figures, choices } = progress;
  const where = outcome ? say(endingWord({ outcome })) : place;
  return [figures, where, labelled(say('choicesMade'), choices, say)].flat().filter(Boolean).join(' · ');
}

/** In the book's language, as the reader's own country writes it if they share that language. */
function dateOf(time: number, say: Say): string {
  const locale = new Intl.Locale(say('listLocale'));
  const own = navigator.languages.find((tag) => tag.split('-')[0] === locale.language);
  return new Date(time).toLocaleString(own ?? locale, { dateStyle: 'medium', timeStyle: 'short' });
}

function status({ id, slot }: Row, session: Session): string {
  const { say, slots } = session;
  if (slots.read(id) === null) return say('deleted');
  const played = Number(slot.played);
  const when = played > 0 && dateOf(played, say);
  return withCommas([id === session.id ? say('playing') : when, slots.isUnstored(id) && say('unsaved')], say);
}

/** A slot that cannot be read is handed over just as it is. */
async function exportSlot(session: Session, id: string, name: string): Promise<void> {
  if (id === session.id) return exportGame(session);
  const { save } = await contentsOf(session.slots.slot(id));
  download(session, name, 'json', save ? JSON.stringify({ ...save, name }) : (session.slots.read(id) ?? ''));
}

function remove({ slots, id: own }: Session, id: string): void {
  for (const doomed of [id, ...earlierOf(slots, id)]) slots.remove(doomed);
  slots.current = own;
}

export function SavedGames({ leaveAfter }: { leaveAfter(work: Promise<void>): void }): ComponentChild {
  const { session } = useContext(Player);
  const [doomed, setDoomed] = useState('');
  const rows = useRef<Row[]>([]);
  rows.current = withNewRows(rows.current, session);

  function draw(row: Row): ComponentChild {
    const { id } = row;
    const name = nameOf(row, rows.current, session);
    const isGone = session.slots.read(id) === null;
    // The second click of a double click was aimed at whatever stood here before the first.
    const action = (word: Word, act: () => unknown): ComponentChild => (
      <button
        type="button"
        class={`button small ${word}`}
        aria-describedby={`game-${id}`}
        disabled={isGone}
        onClick={({ detail }) => detail < 2 && act()}
      >
        {session.say(word)}
      </button>
    );
    const isOther = id !== session.id;
    return (
      <li key={id} class={[isEarlier(id) && 'earlier-state', isGone && 'gone'].filter(Boolean).join(' ')}>
        <span id={`game-${id}`}>
          <b>{name}</b>
          <small>{progressLine(row, session)}</small>
          <small>{status(row, session)}</small>
        </span>
        {/* Keep takes the place of Delete, and its focus, so pressing twice by any means deletes nothing. */}
        <div>
          {isOther && doomed !== id && action('continue', () => leaveAfter(session.open(id, isEarlier(id))))}
          {doomed !== id && action('export', () => exportSlot(session, id, name))}
          {doomed === id && action('confirmDelete', () => session.withExtras(() => remove(session, id)))}
          {isOther && action(doomed === id ? 'keep' : 'delete', () => setDoomed(doomed === id ? '' : id))}
        </div>
      </li>
    );
  }
  return <ul class="games">{rows.current.map(draw)}</ul>;
}
