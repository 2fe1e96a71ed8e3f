import { render } from 'preact';
import { fetchData, type PlayData } from '../book-data.ts';
import { App } from './App.tsx';
import type { MapParts } from './context.ts';
import { storageKeyOf } from './editions.ts';
import { Library } from './library.ts';
import { Halt } from './Notices.tsx';
import { Session } from './session.ts';
import { shieldTaps } from './shield.ts';

async function openLibrary(edition: string): Promise<Library> {
  const library = new Library(await fetchData<PlayData>(edition), edition);
  library.key = await storageKeyOf(library);
  return library;
}

export async function startPlayer(mapParts?: MapParts): Promise<void> {
  const root = document.getElementById('player') as HTMLElement;
  const { book = '', notLoaded } = root.dataset;
  const library = await openLibrary(book).catch(() =>
    render(
      <main id="main" class="leaf">
        <p class="notice" role="alert">
          {notLoaded}
        </p>
      </main>,
      root,
    ),
  );
  if (!library) return;

  const { search, hash, pathname } = location;
  const asked = new URLSearchParams(search);
  shieldTaps();
  const session: Session = new Session(library, () =>
    render(
      session.play && !session.halt ? (
        <App session={session} mapParts={mapParts} read={asked.get('read')} />
      ) : (
        <Halt session={session} />
      ),
      root,
    ),
  );
  if (hash.startsWith('#game=')) await session.withExtras((extras) => extras.receive(session, hash));
  await session.begin(asked.get('seed'));
  if (asked.has('read')) session.withExtras(() => undefined);
  // Else a reload would begin the shared game again.
  if (session.play && (search || hash)) history.replaceState(null, '', pathname);
  addEventListener('storage', () => session.refresh());
  addEventListener('pageshow', () => session.refresh());
  addEventListener('online', () => session.stalled && (session.play ? session.configure() : location.reload()));
}
