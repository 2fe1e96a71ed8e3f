/** A frame and a tab have separate storage, so a game passes from one to the other in the address. */
import type { Save } from '../../schema/save.ts';
import { pack, unpack } from '../player/packing.ts';
import type { Session } from '../player/session.ts';

const MARK = '#game=';
/** To a character, so that all of them are ASCII. */
const BITS = 6;

export async function moveToTab(session: Session, tab: Window): Promise<void> {
  const { play, name, id } = session;
  const save = play.save();
  // With nothing to bring, the tab goes on with the game that it had last time.
  const isBegun = save.journal.some((entry) => entry.kind === 'answer' && !entry.usual);
  const game = isBegun ? MARK + encodeURIComponent(await pack({ ...save, name }, BITS)) : '';
  tab.location.replace(new URL(`play.html${game}`, location.href));
  session.halt = { why: 'noticeInTab', id };
}

export function receive(session: Session, hash: string): void {
  const packed = new URLSearchParams(hash.slice(1)).get('game') ?? '';
  session.import(unpack<Save>(packed, BITS).then((save) => JSON.stringify(save ?? null)));
}
