import { render } from 'preact';
import { fetchData, type PlayData } from '../book-data.ts';
import { App } from './App.tsx';
import type { MapParts } from './context.ts';
import { Library } from './library.ts';
import { Session } from './session.ts';

export async function startPlayer(mapParts?: MapParts): Promise<void> {
  const root = document.getElementById('player') as HTMLElement;
  const { book = '', notLoaded } = root.dataset;
  const apologise = (): void =>
    render(
      <main id="main" class="leaf">
        <p class="notice" role="alert">
          {notLoaded}
        </p>
      </main>,
      root,
    );
  const data = await fetchData<PlayData>(book).catch(apologise);
  if (!data) return;

  const asked = new URLSearchParams(location.search);
  const session: Session = new Session(new Library(data, book), () =>
    session.play ? render(<App session={session} mapParts={mapParts} read={asked.get('read')} />, root) : apologise(),
  );
  await session.begin(asked.get('seed'));
  // Else a reload would begin the shared game again.
  if (location.search) history.replaceState(null, '', location.pathname);
  addEventListener('storage', () => session.refresh());
  addEventListener('pageshow', () => session.refresh());
}
