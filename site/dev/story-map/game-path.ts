import { useEffect, useState } from 'preact/hooks';
import { contentsOf, Slots } from '../../player/slots.ts';
import { keyLastUsedBy } from '../last-key.ts';

async function pathIn(id: string): Promise<string[]> {
  const slots = new Slots(keyLastUsedBy(id));
  const [latest] = slots.ids.map((one) => slots.slot(one)).sort((a, b) => (b.played ?? 0) - (a.played ?? 0));
  const { save } = latest ? await contentsOf(latest) : {};
  return save?.journal.flatMap((entry) => (entry.kind === 'section' ? [entry.id] : [])) ?? [];
}

/** The sections of the game that was played last, in order. It follows that game as it goes on in another tab. */
export function useGamePath(id: string): string[] {
  const [path, setPath] = useState<string[]>([]);
  useEffect(() => {
    const read = (): void => void pathIn(id).then(setPath, () => setPath([]));
    read();
    addEventListener('storage', read);
    return () => removeEventListener('storage', read);
  }, [id]);
  return path;
}
