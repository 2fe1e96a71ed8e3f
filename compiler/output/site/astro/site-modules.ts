import { join } from 'node:path';
import type { ViteUserConfig } from 'astro';
import { build } from 'esbuild';
import { PACKAGE_ROOT } from '../../../host/package.ts';

const inSite = (path: string): string => join(PACKAGE_ROOT, 'site', path).replaceAll('\\', '/');

export const SITE_MODULES = { route: inSite('route.ts'), render: inSite('render.ts') };

const LOCALS = 'virtual:turnto/locals';

/** Prose is drawn with Preact. That part is bundled here, since the project may compile JSX for React or Solid. */
export const localsPlugin = (): NonNullable<ViteUserConfig['plugins']>[number] => ({
  name: 'turnto',
  resolveId: (id) => (id === LOCALS ? `\0${id}` : undefined),
  async load(id) {
    if (id !== `\0${LOCALS}`) return undefined;
    const { outputFiles } = await build({
      entryPoints: [inSite('edition/locals.ts')],
      bundle: true,
      write: false,
      format: 'esm',
      platform: 'node',
      jsx: 'automatic',
      jsxImportSource: 'preact',
      tsconfigRaw: {},
    });
    return outputFiles[0]?.text;
  },
});
