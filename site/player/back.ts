import { useEffect } from 'preact/hooks';

/** While `depth` things lie over the game, the browser's Back calls `uncover` and stays on the page. */
export function useBack(depth: number, uncover: () => void): void {
  useEffect(() => {
    if (depth > 0 && !history.state?.covered) history.pushState({ ...history.state, covered: true }, '');
    const back = (): void => {
      if (history.state?.covered) return;
      if (depth > 0) uncover();
      // What was closed by hand has left its entry, so Back must go on. A fragment is the link that skips to the text.
      else if (!location.hash) history.back();
    };
    addEventListener('popstate', back);
    return () => removeEventListener('popstate', back);
  });
}
