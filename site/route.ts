import { readFileSync } from 'node:fs';
import type { APIRoute, GetStaticPaths } from 'astro';
import type { PageRenderer } from '../schema/publication.ts';
import { rendererOf } from './render.ts';

/**
 * The route of one book. It is an endpoint, because Astro writes those under the very names that they give, whatever
 * the project's `build.format`, and adds none of the project's scripts or styles to them. The publication is read from
 * a file, so that Vite never parses megabytes of it.
 */
export function bookRoute(file: string): { getStaticPaths: GetStaticPaths; GET: APIRoute<{ path: string }> } {
  let opened: Promise<PageRenderer> | undefined;
  const open = (): Promise<PageRenderer> => (opened ??= rendererOf(JSON.parse(readFileSync(file, 'utf8'))));
  return {
    getStaticPaths: async () => (await open()).paths().map((path) => ({ params: { path }, props: { path } })),
    // Only the body: the container may be of another copy of Astro, whose cookies this one cannot read.
    GET: async ({ props }) => new Response((await (await open()).render(props.path)).body),
  };
}
