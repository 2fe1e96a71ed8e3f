import type { ComponentChild } from 'preact';
import { useContext, useEffect, useState } from 'preact/hooks';
import { fetchData } from '../book-data.ts';
import { Player } from './context.ts';
import { type BookEnding, foundAmong } from './endings.ts';
import { endingWord } from './journal.ts';

/** How many endings the player has found, and which. Of the rest it gives only the number. */
export function EndingsFound(): ComponentChild {
  const { library, slots, say } = useContext(Player).session;
  const [all, setAll] = useState<BookEnding[]>();
  useEffect(() => {
    const path = library.data.endings;
    // With no network the list is only left out: the ending has been noted already.
    if (path) fetchData<BookEnding[]>(path).then(setAll, () => undefined);
  }, [library]);
  if (!all) return null;
  const found = foundAmong(all, slots.endings, library.book.graph.aliases);
  return (
    found.length > 0 && (
      <details class="endings">
        <summary>{say('endingsFound', { count: found.length, total: all.length })}</summary>
        <ul>
          {found.map((ending) => (
            <li>
              {ending.name} <small>{say(endingWord(ending))}</small>
            </li>
          ))}
        </ul>
      </details>
    )
  );
}
