/** Which pages a book has, and how each is rendered. A build and the dev server both come here. */
import { localsOf } from 'virtual:turnto/locals';
import { experimental_AstroContainer as AstroContainer } from 'astro/container';
import type { PageRenderer, Publication } from '../schema/publication.ts';
import GuidePage from './components/GuidePage.astro';
import MovedPage from './components/MovedPage.astro';
import SectionPage from './components/SectionPage.astro';
import type { Edition } from './edition/edition.ts';
import NotFound from './pages/404.astro';
import Contents from './pages/contents.astro';
import Title from './pages/index.astro';
import MapPage from './pages/map.astro';
import Play from './pages/play.astro';
import Search from './pages/search.astro';
import Tables from './pages/tables.astro';

type Page = [component: Parameters<AstroContainer['renderToResponse']>[0], props?: Record<string, unknown>];

function pagesOf({ graph, publication, hasPages, guidePage, tables, leaves, moved }: Edition): Map<string, Page> {
  const pages = new Map<string, Page>([
    ['index.html', [Title]],
    ['play.html', [Play]],
  ]);
  if (!publication.guest) pages.set('404.html', [NotFound]);
  if (graph.map) pages.set('map.html', [MapPage, { map: graph.map }]);
  if (!hasPages) return pages;
  pages.set('contents.html', [Contents]).set('search.html', [Search]).set(`${guidePage}.html`, [GuidePage]);
  if (tables.size > 0) pages.set('tables.html', [Tables]);
  for (const [name, leaf] of leaves) pages.set(`${name}.html`, [SectionPage, { ...leaf }]);
  for (const [name, section] of moved) pages.set(`${name}.html`, [MovedPage, { section }]);
  return pages;
}

export async function rendererOf(publication: Publication): Promise<PageRenderer> {
  const locals = localsOf(publication);
  const pages = pagesOf(locals.edition);
  // One for each edition, because a container keeps a route for every page that it has rendered.
  const container = await AstroContainer.create();
  const request = new Request('http://localhost/');
  return {
    paths: () => [...pages.keys(), ...locals.dataFiles.paths],
    async render(path) {
      const [component, props] = pages.get(path) ?? [];
      if (component) return container.renderToResponse(component, { props, locals, request, partial: false });
      const script = locals.dataFiles.scriptAt(path);
      return new Response(script, { status: script ? 200 : 404 });
    },
  };
}
