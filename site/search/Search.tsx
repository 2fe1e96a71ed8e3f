import type { ComponentChild } from 'preact';
import { useEffect, useRef, useState } from 'preact/hooks';
import { speaker } from '../words.ts';
import type { Finder, Found } from './finder.ts';

/** How many results are shown at first, and added at each request for more. */
const BATCH = 40;

export function Search({ finder, opening }: { finder: Finder; opening: string }): ComponentChild {
  const say = speaker(finder.data.words);
  const [query, setQuery] = useState(opening);
  const [found, setFound] = useState<Found[] | 'failed'>();
  const [shown, setShown] = useState<number>(history.state?.shown ?? BATCH);
  const list = useRef<HTMLUListElement>(null);
  const field = useRef<HTMLInputElement>(null);

  useEffect(() => field.current?.focus(), []);
  // With these in its history, the back button returns to the same results.
  useEffect(() => history.replaceState({ shown }, '', `?q=${encodeURIComponent(query)}`), [query, shown]);
  // The button for more may go once it is pressed, so the keyboard goes on from the first new result.
  useEffect(() => list.current?.querySelectorAll('a')[shown - BATCH || -1]?.focus(), [shown]);
  useEffect(() => {
    let wanted = true;
    const show = (result: typeof found): unknown => wanted && setFound(result);
    if (query.trim()) finder.find(query).then(show, () => show('failed'));
    else show(undefined);
    return () => {
      wanted = false;
    };
  }, [query]);

  const go = (event: Event): void => {
    event.preventDefault();
    const meant = finder.meant(query);
    if (meant) location.assign(meant.href);
  };
  const ask = (typed: string): void => {
    setQuery(typed);
    setShown(BATCH);
  };
  const results = Array.isArray(found) ? found : [];
  const verdict = results.length > 0 ? say('found', { count: results.length }) : say('foundNothing');
  return (
    <>
      <form onSubmit={go}>
        <label class="field">
          {say('searchLabel')}
          <input ref={field} type="search" value={query} onInput={(event) => ask(event.currentTarget.value)} />
        </label>
      </form>
      <p class="hint" role="status">
        {found === 'failed' ? say('noticeNotLoaded') : found && verdict}
      </p>
      <ul ref={list} class="results">
        {results.slice(0, shown).map(({ href, number, title, excerpt }) => (
          <li>
            <a href={href}>
              {number && <span class="number">{number}</span>} {title}
            </a>
            <p>{excerpt.map((piece, index) => (index % 2 ? <mark>{piece}</mark> : piece))}</p>
          </li>
        ))}
      </ul>
      {results.length > shown && (
        <p class="actions">
          <button type="button" class="button" onClick={() => setShown(shown + BATCH)}>
            {say('foundMore')}
          </button>
        </p>
      )}
    </>
  );
}
