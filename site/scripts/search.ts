import { h, render } from 'preact';
import { fetchData, type SearchData } from '../book-data.ts';
import { Finder } from '../search/finder.ts';
import { Search } from '../search/Search.tsx';

const root = document.getElementById('search') as HTMLElement;

fetchData<SearchData>(root.dataset.book ?? '').then((data) => {
  const finder = new Finder(data);
  // The player links to a section as search.html?go=ID, since it does not know which page each is on.
  const asked = new URLSearchParams(location.search);
  const wanted = finder.exactly(asked.get('go') ?? '');
  if (wanted) location.replace(wanted.href);
  else render(h(Search, { finder, opening: asked.get('q') ?? '' }), root);
});
