import { h, render } from 'preact';
import { fetchData, type SearchData, type SecretData } from '../book-data.ts';
import { Finder } from '../search/finder.ts';
import { Search } from '../search/Search.tsx';

const root = document.getElementById('search') as HTMLElement;

/** The page of a section that the player has linked to, which may lie behind a riddle. */
async function pageOf(address: string, finder: Finder): Promise<string | undefined> {
  return (
    finder.exactly(address)?.href ?? new Map((await fetchData<SecretData>(finder.data.secrets)).pages).get(address)
  );
}

fetchData<SearchData>(root.dataset.book ?? '').then(async (data) => {
  const finder = new Finder(data);
  const asked = new URLSearchParams(location.search);
  const go = asked.get('go');
  const page = go && (await pageOf(go, finder));
  if (page) location.replace(page);
  else render(h(Search, { finder, opening: asked.get('q') ?? '' }), root);
});
