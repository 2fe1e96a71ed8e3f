import { openSync, writevSync } from 'node:fs';
import type { MiddlewareHandler } from 'astro';
import { RENDERED_FILE } from '../schema/publication.ts';

let rendered: number | undefined;

/** Puts all that Astro renders in one file. A file for each page would only be read back and deleted. */
export const onRequest: MiddlewareHandler = async ({ routePattern, params }, next) => {
  const response = await next();
  if (!response.body) return response;
  const content = new Uint8Array(await response.arrayBuffer());
  const route = routePattern.endsWith('.js') ? routePattern.slice(1) : `${routePattern.slice(1) || 'index'}.html`;
  const path = route.replace(/\[(\w+)\]/, (_, name: string) => params[name] ?? '');
  rendered ??= openSync(RENDERED_FILE, 'w');
  writevSync(rendered, [Buffer.from(`${JSON.stringify([path, content.length])}\n`), content]);
  return new Response(null);
};
