import type { Frame, Save, Snapshot, StoredSave } from '../../schema/save.ts';
import { refusal } from './refusal.ts';

/** How many of the sections in a version 1 journal are tried, when the one that the game stands in has gone. */
const SECTIONS_TRIED = 20;

const isSound = (shot: Snapshot | undefined): boolean =>
  Array.isArray(shot?.random) &&
  Array.isArray(shot.position?.frames) &&
  shot.position.frames.length > 0 &&
  !!shot.position.visited &&
  !!shot.hashes;

/** The save as the present version has it. Throws a `SaveError` for what is no save, or a damaged or later one. */
export function migrate(save: StoredSave): Save {
  if (save?.format !== 'turnto-save') throw refusal('unknown');
  if (save.version !== 1 && save.version !== 2) throw refusal('later');
  const { now, checkpoints, journal } = save;
  if (
    !Array.isArray(journal) ||
    !journal.every((entry) => entry?.kind) ||
    !Array.isArray(checkpoints) ||
    ![now, ...checkpoints].every(isSound)
  )
    throw refusal('damaged');
  if (save.version === 2) {
    if (!save.outline?.units || !save.outline.held) throw refusal('damaged');
    return save;
  }
  // Version 1 has no outline, so its places are found by their hashes and by what their frames imply.
  const [latest] = checkpoints;
  const read = journal.slice(0, latest?.entries).flatMap((entry) => (entry.kind === 'section' ? [entry.id] : []));
  const before = [...new Set(read.reverse())]
    .slice(0, SECTIONS_TRIED)
    .map((unit): Frame => ({ unit, at: -1, locals: {}, links: [] }));
  return {
    ...save,
    version: 2,
    checkpoints: latest ? [{ ...latest, before }] : [],
    outline: { units: {}, held: {} },
  };
}
