import type { ComponentChild } from 'preact';
import { useEffect, useRef, useState } from 'preact/hooks';
import { speaker } from '../words.ts';
import type { Finder, Found } from './finder.ts';

const MOST_SHOWN = 40;

export function Search({ finder, opening }: { finder: Finder; opening: string }): ComponentChild {
  const say = speaker(finder.data.words);
  const [query, setQuery] = useState(opening);
  const [found, setFound] = useState<Found[] | 'failed'>();
  const field = useRef<HTMLInputElement>(null);

  useEffect(() => field.current?.focus(), []);
  useEffect(() => {
    let wanted = true;
    const show = (result: typeof found): unknown => wanted && setFound(result);
    // With the query in the address, the back button returns to these results.
    history.replaceState(null, '', `?q=${encodeURIComponent(query)}`);
    if (query.trim()) finder.find(query).then(show, () => show('failed'));
    else show(undefined);
    return () => {
      wanted = false;
    };
  }, [query]);

  const go = (event: Event): void => {
    event.preventDefault();
    const exact = finder.exactly(query);
    if (exact) location.assign(exact.href);
  };
  const results = Array.isArray(found) ? found : [];
  const verdict = results.length > 0 ? say('found', { count: results.length }) : say('foundNothing');
  return (
    <>
      <form onSubmit={go}>
        <label class="field">
          {say('searchLabel')}
          <input ref={field} type="search" value={query} onInput={(event) => setQuery(event.currentTarget.value)} />
        </label>
      </form>
      <p class="hint" role="status">
        {found === 'failed' ? say('noticeNotLoaded') : found && verdict}
      </p>
      <ul class="results">
        {results.slice(0, MOST_SHOWN).map(({ href, number, title, excerpt }) => (
          <li>
            <a href={href}>
              {number && <span class="number">{number}</span>} {title}
            </a>
            <p>{excerpt.map((piece, index) => (index % 2 ? <mark>{piece}</mark> : piece))}</p>
          </li>
        ))}
      </ul>
    </>
  );
}
