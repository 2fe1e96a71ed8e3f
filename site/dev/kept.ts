import { useState } from 'preact/hooks';

/** State that outlasts the reload which follows every save. It belongs to one page in one tab. What is `given` comes before it. */
export function useKept(name: string, first: string, given: string | null = null): [string, (value: string) => void] {
  const key = `turnto-tools ${location.pathname} ${name}`;
  const [value, setValue] = useState(() => given ?? sessionStorage.getItem(key) ?? first);
  const keep = (next: string): void => {
    sessionStorage.setItem(key, next);
    setValue(next);
  };
  return [value, keep];
}

/** For when the form has done its work. */
export function forgetKept(): void {
  for (const key of Object.keys(sessionStorage)) if (key.startsWith('turnto-tools ')) sessionStorage.removeItem(key);
}
