/** The same pages and data that a build writes, rendered one at a time. */
import { experimental_AstroContainer as AstroContainer } from 'astro/container';
import type { PageRenderer } from '../schema/publication.ts';
import { dataFiles, open } from './edition/current.ts';

type Component = Parameters<AstroContainer['renderToResponse']>[0];

const pages = import.meta.glob<Component>('./pages/*.astro', { eager: true, import: 'default' });
const container = await AstroContainer.create();

async function render(path: string): Promise<string | undefined> {
  const script = /^data\/(.+)\.js$/.exec(path)?.[1];
  if (script) return dataFiles.scripts.get(script);
  const page = /^([^[/]+)\.html$/.exec(path)?.[1];
  if (!page) return undefined;
  const component = (pages[`./pages/${page}.astro`] ?? pages['./pages/[page].astro']) as Component;
  const response = await container.renderToResponse(component, { params: { page }, partial: false });
  return (await response.text()) || undefined;
}

export default { open, render } satisfies PageRenderer;
