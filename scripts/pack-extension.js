// Builds the VS Code extension. A .vsix is a zip of the extension's folder, with two files that describe it.
import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { basename } from 'node:path';
import { build } from 'esbuild';
import { strToU8, zipSync } from 'fflate';
import { grammar } from '../editors/vscode/grammar.js';

const [target = 'editors/turnto.vsix'] = process.argv.slice(2);
const read = (/** @type {string} */ file) => readFileSync(file, 'utf8');
const { version } = JSON.parse(read('package.json'));
const manifest = { ...JSON.parse(read('editors/vscode/manifest.json')), version };

const { outputFiles, metafile } = await build({
  entryPoints: ['editors/vscode/extension.ts'],
  bundle: true,
  minify: true,
  write: false,
  metafile: true,
  format: 'cjs',
  platform: 'node',
  target: 'node20',
  external: ['vscode'],
  logLevel: 'warning',
});

const bundled = new Set(
  Object.keys(metafile.inputs).flatMap((file) => /^.*node_modules\/(@[^/]+\/)?[^/]+/.exec(file)?.[0] ?? []),
);
const licences = [...bundled].flatMap((folder) =>
  readdirSync(folder)
    .filter((name) => /^licen[cs]e/i.test(name))
    .map((name) => `${basename(folder)}\n\n${read(`${folder}/${name}`)}`),
);

const TYPES = {
  json: 'application/json',
  js: 'application/javascript',
  md: 'text/markdown',
  txt: 'text/plain',
  vsixmanifest: 'text/xml',
};
const files = {
  '[Content_Types].xml': `<?xml version="1.0" encoding="utf-8"?>
<Types xmlns="http://schemas.openxmlformats.org/package/2006/content-types">${Object.entries(TYPES)
    .map(([ending, type]) => `<Default Extension=".${ending}" ContentType="${type}"/>`)
    .join('')}</Types>`,
  'extension.vsixmanifest': `<?xml version="1.0" encoding="utf-8"?>
<PackageManifest Version="2.0.0" xmlns="http://schemas.microsoft.com/developer/vsx-schema/2011">
  <Metadata>
    <Identity Language="en-US" Id="${manifest.name}" Version="${version}" Publisher="${manifest.publisher}"/>
    <DisplayName>${manifest.displayName}</DisplayName>
    <Description>${manifest.description}</Description>
  </Metadata>
  <Installation><InstallationTarget Id="Microsoft.VisualStudio.Code"/></Installation>
  <Assets><Asset Type="Microsoft.VisualStudio.Code.Manifest" Path="extension/package.json" Addressable="true"/></Assets>
</PackageManifest>`,
  'extension/package.json': JSON.stringify(manifest, null, 2),
  'extension/grammar.json': JSON.stringify(grammar),
  'extension/extension.js': outputFiles.map(({ text }) => text).join(''),
  'extension/README.md': `${manifest.description}\n\nThe manual is \`node_modules/turnto/docs/editors.md\`, in your book's folder.\n`,
  'extension/LICENSE.txt': [read('LICENSE'), ...licences].join('\n\n---\n\n'),
};
writeFileSync(target, zipSync(Object.fromEntries(Object.entries(files).map(([name, text]) => [name, strToU8(text)]))));
