import type { JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { PREVIEW_PATHS, type Trial } from '../../schema/preview.ts';
import { parsed, Slots } from '../player/slots.ts';
import { readStored, writeStored } from '../storage.ts';
import { forgetKept, useKept } from './kept.ts';
import { keyLastUsedBy } from './last-key.ts';

/** Every trial takes the same slot, so the author's own games are left alone. */
const SLOT = 'trial';
const LAST_ASKED = 'turnto-trial';

const getJson = async <Value,>(path: string): Promise<Value> => (await fetch(path)).json();

/** With `from`, it begins there at once, and stays only if that cannot be done. */
export function TrialForm({ from }: { from: string | null }): JSX.Element {
  const last = parsed<{ at: string; setup: string }>(readStored(LAST_ASKED));
  const shown = document.querySelector('.page-section article')?.id.replace(/^s-/, '');
  const [sections, setSections] = useState<{ id: string; title: string }[]>([]);
  const [at, setAt] = useKept('at', shown ?? last?.at ?? '', from);
  const [setup, setSetup] = useKept('setup', last?.setup ?? '', from && '');
  const [faults, setFaults] = useState<string[]>([]);
  // What the author has been told of the book's limits. Asking again accepts it.
  const [warned, setWarned] = useState('');
  const asked = { at, setup };
  const isWarned = warned === JSON.stringify(asked);
  useEffect(() => void getJson<typeof sections>(PREVIEW_PATHS.sections).then(setSections), []);
  useEffect(() => void (from && begin()), []);

  async function begin(event?: SubmitEvent): Promise<void> {
    event?.preventDefault();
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
    location[from ? 'replace' : 'assign']('play.html');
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
