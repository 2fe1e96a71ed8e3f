import { type ChildProcessWithoutNullStreams, spawn } from 'node:child_process';
import {
  cpSync,
  mkdirSync,
  mkdtempSync,
  readFileSync,
  realpathSync,
  rmSync,
  symlinkSync,
  writeFileSync,
} from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { type PageRenderer, type Publication, RENDERED_FILE } from '../../../schema/publication.ts';
import { dependenciesOf, dependencyFolder, PACKAGE_ROOT } from '../../host/package.ts';
import { tidyingUp } from '../../host/write/signals.ts';
import type { SiteFiles } from './files.ts';

const SOURCES = ['astro.config.mjs', 'site', 'engine', 'schema'];
const PACKAGES = ['astro', 'preact', 'preact-render-to-string'];
const TSCONFIG = { compilerOptions: { jsx: 'react-jsx', jsxImportSource: 'preact', verbatimModuleSyntax: true } };
const QUIET = { NODE_ENV: 'production', ASTRO_TELEMETRY_DISABLED: '1', ASTRO_DISABLE_UPDATE_CHECK: 'true' };

const BUILD_PAGES = "await (await import('astro')).build({ logLevel: 'error' })";
const BUILD_RENDERER = `
  const [{ getViteConfig }, { build }] = await Promise.all([import('astro/config'), import('vite')]);
  const rollupOptions = { output: { entryFileNames: 'index.mjs' } };
  const bundle = { ssr: 'site/on-demand.ts', outDir: 'renderer', target: 'esnext', rollupOptions };
  const configure = getViteConfig({ build: bundle }, { logLevel: 'error' });
  const config = await configure({ mode: 'production', command: 'build' });
  // Astro 7 leaves a placeholder here for a full build to fill. Without one, its container does without a manifest.
  const plugins = config.plugins.flat(Infinity).filter((plugin) => plugin?.name !== 'virtual:astro:manifest');
  await build({ ...config, plugins });`;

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

function unpack(rendered: Buffer): SiteFiles {
  const files: SiteFiles = new Map();
  for (let at = 0; at < rendered.length; ) {
    const start = rendered.indexOf('\n', at) + 1;
    const [path, length]: [string, number] = JSON.parse(rendered.toString('utf8', at, start));
    at = start + length;
    files.set(path, rendered.subarray(start, at));
  }
  return files;
}

/** A temporary Astro project. Astro writes beside its sources, and will not build from inside node_modules. */
class Stage {
  private readonly folder = realpathSync(mkdtempSync(join(tmpdir(), 'turnto-')));
  private astro: ChildProcessWithoutNullStreams | undefined;

  constructor() {
    for (const name of SOURCES) cpSync(join(PACKAGE_ROOT, name), join(this.folder, name), { recursive: true });
    writeFileSync(join(this.folder, 'package.json'), '{ "type": "module" }');
    writeFileSync(join(this.folder, 'tsconfig.json'), JSON.stringify(TSCONFIG));
    linkPackages(this.folder);
  }

  /** Has Astro render every page. It makes ready while `work` prepares what they are to hold, and then hands that over. */
  async renderAll(work: (handOver: (publication: Publication) => Promise<void>) => Promise<void>): Promise<SiteFiles> {
    const file = join(this.folder, 'publication.json');
    const finished = this.run(BUILD_PAGES, { TURNTO_PUBLICATION: file });
    await work((publication) => {
      writeFileSync(file, JSON.stringify(publication));
      return new Promise((closed) => this.astro?.stdin.end(closed));
    });
    await finished();
    return unpack(readFileSync(join(this.folder, RENDERED_FILE)));
  }

  /** Has Astro compile the pages into a function. It needs nothing more of the stage once it is loaded. */
  async loadRenderer(): Promise<PageRenderer> {
    await this.run(BUILD_RENDERER)();
    return (await import(pathToFileURL(join(this.folder, 'renderer', 'index.mjs')).href)).default;
  }

  remove(): void {
    this.astro?.kill('SIGKILL');
    rmSync(this.folder, { recursive: true, force: true, maxRetries: 3 });
  }

  /** Astro runs apart, because it keeps state and writes under its working folder. Gives a way to wait for it. */
  private run(script: string, settings: Record<string, string> = {}): () => Promise<void> {
    // With more room for young objects, a tenth less time goes on collecting them.
    const astro = spawn(process.execPath, ['--max-semi-space-size=64', '--input-type=module', '--eval', script], {
      cwd: this.folder,
      env: { ...process.env, ...QUIET, ...settings },
    });
    this.astro = astro;
    let log = '';
    for (const stream of [astro.stdout, astro.stderr]) stream.on('data', (text) => (log += text));
    for (const emitter of [astro, astro.stdin]) emitter.on('error', (error) => (log += error));
    const closed = new Promise((resolve) => astro.on('close', resolve));
    return async () => {
      if ((await closed) !== 0) throw new Error(`Astro could not render the site.\n${log}`);
    };
  }
}

export function onStage<Result>(work: (stage: Stage) => Promise<Result>): Promise<Result> {
  let stage: Stage | undefined;
  const tidy = (): void => stage?.remove();
  return tidyingUp(tidy, () => {
    stage = new Stage();
    return work(stage);
  });
}
