/** Copies of a game: those that the player asks for, and those kept from before a new edition changed it. */
import type { Save } from '../../schema/save.ts';
import { type Progress, progressOf } from '../player/progress.ts';
import type { Session } from '../player/session.ts';
import { packed, randomName, type Slot, type SlotContents, type Slots } from '../player/slots.ts';

/** Of one game. Under `turnto dev`, every save of the book is an edition. */
const MOST_EARLIER = 5;
/** An earlier state's slot is named for its game, this mark, and when it was played. */
const EARLIER = '~';

export const isEarlier = (id: string): boolean => id.includes(EARLIER);
export const gameOf = (id: string): string => id.split(EARLIER)[0] ?? id;

/** The latest first. */
export const earlierOf = (slots: Slots, game: string): string[] =>
  slots.ids
    .filter((id) => id.startsWith(game + EARLIER))
    .sort()
    .reverse();

/** A slot of version 1 does not say, so this is all that its save can tell without the book. */
export function progressIn(slot: Partial<Slot>): Progress | undefined {
  try {
    return slot.progress ?? (slot.save && progressOf(slot.save, []));
  } catch {
    return undefined;
  }
}

async function repacked(slot: Partial<Slot>, contents: Partial<SlotContents>): Promise<Partial<Slot>> {
  const { name, played, edition, since } = slot;
  return { version: 2, name, played, edition, since, progress: progressIn(slot), ...(await packed(contents)) };
}

/** Packs the slots of version 1, which take about fifteen times the room. */
export async function makeRoom(slots: Slots): Promise<void> {
  for (const id of slots.ids) {
    const [text, slot] = [slots.stored(id), slots.slot(id)];
    if (slot.version !== 1) continue;
    const smaller = await repacked(slot, { save: slot.save, undo: slot.undo });
    if (slots.stored(id) === text && !slots.write(id, smaller)) slots.release(id);
  }
}

/** Stores a slot, or else leaves no trace of it. */
async function add(slots: Slots, id: string, slot: Partial<Slot>): Promise<boolean> {
  if (slots.write(id, slot)) return true;
  slots.release(id);
  await makeRoom(slots);
  if (slots.write(id, slot)) return true;
  slots.release(id);
  return false;
}

export async function saveCopy(session: Session): Promise<void> {
  const { slots, say } = session;
  const name = session.unusedName(say('copyName', { name: session.name }));
  const isStored = await add(slots, randomName(), { ...(await session.slot()), name });
  session.notices = [say(isStored ? 'noticeCopied' : 'noticeNoRoom', { name })];
}

/** Keeps the game in a slot as it is, if this edition would change it. Gives false if there was no room. */
export async function keepEarlier(session: Session, id: string, before: Save, after: Save): Promise<boolean> {
  const { slots, notices, say } = session;
  const stateOf = ({ now }: Save): string => JSON.stringify([now.position, now.entries]);
  if (notices.length === 0 && stateOf(before) === stateOf(after)) return true;
  const slot = slots.slot(id);
  const isKept = await add(slots, id + EARLIER + slot.played, await repacked(slot, { save: before, undo: [] }));
  for (const oldest of earlierOf(slots, id).slice(MOST_EARLIER)) slots.remove(oldest);
  if (notices.length > 0) notices.push(say('noticeEarlierKept'));
  return isKept;
}
