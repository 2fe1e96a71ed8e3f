import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { cpSync, mkdirSync, mkdtempSync, realpathSync, rmSync, symlinkSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import type { Publication } from '../../schema/publication.ts';
import { readFolder, type SiteFiles } from './files.ts';
import { dependenciesOf, dependencyFolder, PACKAGE_ROOT } from './package.ts';

const SOURCES = ['astro.config.mjs', 'site', 'engine', 'schema'];
const PACKAGES = ['astro', 'preact', 'preact-render-to-string', 'pure-rand'];
const TSCONFIG = { compilerOptions: { jsx: 'react-jsx', jsxImportSource: 'preact', verbatimModuleSyntax: true } };
const SIGNALS = ['SIGINT', 'SIGTERM', 'SIGHUP'] as const;
const BUILD = "await (await import('astro')).build({ logLevel: 'error' })";

/** Astro's compiled pages import Astro's own dependencies by name, so those are linked too. */
function linkPackages(stage: string): void {
  const astro = dependencyFolder('astro');
  const folders = new Map([
    ...dependenciesOf(astro).map((name) => [name, dependencyFolder(name, astro)] as const),
    ...PACKAGES.map((name) => [name, dependencyFolder(name)] as const),
  ]);
  for (const [name, folder] of folders) {
    const link = join(stage, 'node_modules', name);
    mkdirSync(dirname(link), { recursive: true });
    symlinkSync(folder, link, 'junction');
  }
}

/** A temporary Astro project. Astro writes beside its sources, and will not build from inside node_modules. */
export class Stage {
  readonly folder = realpathSync(mkdtempSync(join(tmpdir(), 'turnto-')));
  private readonly stop = new AbortController();

  constructor() {
    for (const signal of SIGNALS) process.on(signal, this.interrupted);
    for (const name of SOURCES) cpSync(join(PACKAGE_ROOT, name), join(this.folder, name), { recursive: true });
    writeFileSync(join(this.folder, 'package.json'), '{ "type": "module" }');
    writeFileSync(join(this.folder, 'tsconfig.json'), JSON.stringify(TSCONFIG));
    linkPackages(this.folder);
  }

  /** Has Astro render every page. It runs apart, because it keeps state and writes under its working folder. */
  async render(publication: Publication): Promise<SiteFiles> {
    writeFileSync(join(this.folder, 'publication.json'), JSON.stringify(publication));
    const astro = spawn(process.execPath, ['--input-type=module', '--eval', BUILD], {
      cwd: this.folder,
      env: {
        ...process.env,
        NODE_ENV: 'production',
        ASTRO_TELEMETRY_DISABLED: '1',
        ASTRO_DISABLE_UPDATE_CHECK: 'true',
      },
      signal: this.stop.signal,
      killSignal: 'SIGKILL',
    });
    const log: Buffer[] = [];
    for (const stream of [astro.stdout, astro.stderr]) stream.on('data', (text) => log.push(text));
    const [code] = await once(astro, 'close');
    if (code !== 0) throw new Error(`Astro could not render the site.\n${Buffer.concat(log)}`);
    return readFolder(join(this.folder, '.astro', 'out'));
  }

  remove(): void {
    for (const signal of SIGNALS) process.off(signal, this.interrupted);
    this.stop.abort();
    rmSync(this.folder, { recursive: true, force: true, maxRetries: 3 });
  }

  private readonly interrupted = (signal: NodeJS.Signals): void => {
    this.remove();
    process.kill(process.pid, signal);
  };
}
