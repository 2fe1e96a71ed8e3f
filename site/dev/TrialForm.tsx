import type { JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { PREVIEW_PATHS, type Trial } from '../../schema/preview.ts';
import { parsed, Slots } from '../player/slots.ts';
import { keysHolding, OWNER, ownerOf } from '../player/storage-key.ts';
import { readStored, writeStored } from '../storage.ts';
import { forgetKept, useKept } from './kept.ts';

/** Every trial takes the same slot, so the author's own games are left alone. */
const SLOT = 'trial';
const LAST_ASKED = 'turnto-trial';

const getJson = async <Value,>(path: string): Promise<Value> => (await fetch(path)).json();

function keyLastUsedBy(id: string): string {
  const keys = keysHolding(OWNER).filter((key) => ownerOf(key)?.id === id);
  return keys.sort((a, b) => Number(ownerOf(b)?.opened) - Number(ownerOf(a)?.opened))[0] ?? id;
}

export function TrialForm(): JSX.Element {
  const last = parsed<{ at: string; setup: string }>(readStored(LAST_ASKED));
  const shown = document.querySelector('.page-section article')?.id.replace(/^s-/, '');
  const [sections, setSections] = useState<{ id: string; title: string }[]>([]);
  const [at, setAt] = useKept('at', shown ?? last?.at ?? '');
  const [setup, setSetup] = useKept('setup', last?.setup ?? '');
  const [faults, setFaults] = useState<string[]>([]);
  // What the author has been told of the book's limits. Asking again accepts it.
  const [warned, setWarned] = useState('');
  const asked = { at, setup };
  const isWarned = warned === JSON.stringify(asked);
  useEffect(() => void getJson<typeof sections>(PREVIEW_PATHS.sections).then(setSections), []);

  async function begin(event: SubmitEvent): Promise<void> {
    event.preventDefault();
    writeStored(LAST_ASKED, JSON.stringify(asked));
    const trial = await getJson<Trial>(`${PREVIEW_PATHS.trial}?${new URLSearchParams(asked)}`);
    if ('faults' in trial) return setFaults(trial.faults);
    if (trial.notes.length > 0 && !isWarned) {
      setWarned(JSON.stringify(asked));
      return setFaults(trial.notes);
    }
    forgetKept();
    const slots = new Slots(keyLastUsedBy(trial.save.book));
    slots.write(SLOT, {
      version: 2,
      name: `Trial from ${asked.at || 'the start'}`,
      played: Date.now(),
      edition: '',
      save: trial.save,
      undo: [],
    });
    slots.current = SLOT;
    location.assign('play.html');
  }

  return (
    <form onSubmit={begin}>
      <label>
        Section
        <input
          list="sections"
          value={at}
          onInput={(event) => setAt(event.currentTarget.value)}
          placeholder="12, The ford, or bribe(10)"
          autocomplete="off"
        />
      </label>
      <datalist id="sections">
        {sections.map(({ id, title }) => (
          <option key={id} value={id} label={title} />
        ))}
      </datalist>
      <label>
        First change these values
        <textarea
          rows={2}
          value={setup}
          onInput={(event) => setSetup(event.currentTarget.value)}
          placeholder="gold = 20; lamp = true"
          spellcheck={false}
        />
      </label>
      {faults.map((fault) => (
        <p key={fault} role="alert">
          {fault}
        </p>
      ))}
      <button type="submit">{isWarned ? 'Play from there all the same' : 'Play from there'}</button>
    </form>
  );
}
