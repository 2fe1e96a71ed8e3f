import { useEffect, useState } from 'preact/hooks';
import { PREVIEW_PATHS, playFrom } from '../../../schema/preview.ts';
import type { MapRequest, StoryView } from '../../../schema/story-map.ts';
import { followEdits } from '../reload.ts';

/** Changes whenever the book is saved. */
export function useEdition(): string {
  const [edition, setEdition] = useState('');
  useEffect(() => followEdits(setEdition), []);
  return edition;
}

/** The last answer stays until the next has come, so that a save makes nothing flicker. It is null if there is none to give. */
export function useFetched<Value>(
  path: string | undefined,
  edition: string,
): { value: Value | null | undefined; path: string | undefined; isLate: boolean } {
  const [got, setGot] = useState<{ value: Value | null; path: string; edition: string }>();
  useEffect(() => {
    let isWanted = true;
    if (path)
      void fetch(path)
        .then((response) => response.json())
        .catch(() => null)
        .then((value) => isWanted && setGot({ value, path, edition }));
    return () => {
      isWanted = false;
    };
  }, [path, edition]);
  return {
    value: path ? got?.value : undefined,
    path: got?.path,
    isLate: !!path && (got?.path !== path || got.edition !== edition),
  };
}

export function layoutPath(view: StoryView): string {
  const query =
    'around' in view
      ? [
          ['around', view.around],
          ['depth', String(view.depth)],
        ]
      : view.folded.map((part) => ['folded', String(part)]);
  return `${PREVIEW_PATHS.layout}?${new URLSearchParams(query)}`;
}

/** In an editor, the page around the map does what is asked. Otherwise Vite finds the editor that is running. */
export function ask(request: MapRequest): void {
  if (new URLSearchParams(location.search).has('editor')) parent.postMessage(request, '*');
  else if (request.turnto === 'play') window.open(playFrom(request.section), 'turnto-game');
  else void fetch(`${PREVIEW_PATHS.open}?${new URLSearchParams({ file: request.file, line: String(request.line) })}`);
}
