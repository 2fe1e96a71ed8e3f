import { type ChildProcess, fork } from 'node:child_process';
import { randomUUID } from 'node:crypto';
import { join } from 'node:path';
import { stripVTControlCharacters } from 'node:util';
import {
  env,
  type LogOutputChannel,
  ProgressLocation,
  Range,
  Uri,
  ViewColumn,
  type WebviewPanel,
  window,
  workspace,
} from 'vscode';
import { PREVIEW_PATHS, playFrom } from '../../schema/preview.ts';
import type { MapRequest } from '../../schema/story-map.ts';
import type { BookPlace } from './servers.ts';

type Panel = 'Game' | 'Story map';

/** A page of the server's, filling the panel. What it posts is passed on to the extension. */
function framed(address: URL): string {
  const nonce = randomUUID();
  return `<!doctype html>
<meta http-equiv="Content-Security-Policy" content="default-src 'none'; frame-src ${address.origin}; style-src 'unsafe-inline'; script-src 'nonce-${nonce}'">
<iframe src="${address.href}" allow="clipboard-write" style="position: fixed; inset: 0; width: 100%; height: 100%; border: 0"></iframe>
<script nonce="${nonce}">
  const editor = acquireVsCodeApi();
  addEventListener('message', ({ source, data }) => source === frames[0] && editor.postMessage(data));
</script>`;
}

async function openSource(book: string, file: string, line: number): Promise<void> {
  const uri = Uri.file(join(book, file));
  const shown = window.visibleTextEditors.find(({ document }) => document.uri.fsPath === uri.fsPath);
  const selection = new Range(line - 1, 0, line - 1, 0);
  await window.showTextDocument(uri, { selection, viewColumn: shown?.viewColumn ?? ViewColumn.One });
}

/** The game and the story map, from the `turnto dev` of one book at a time. That runs only while one of them is open. */
export class Previews {
  private server: { place: BookPlace; child: ChildProcess; address: Promise<string> } | undefined;
  private readonly panels = new Map<Panel, WebviewPanel>();

  constructor(private readonly log: LogOutputChannel) {}

  private start(place: BookPlace): Promise<string> {
    const child = fork(place.command, ['dev', place.book], { silent: true, execArgv: [] });
    const address = new Promise<string>((started, failed) => {
      let said = '';
      const hear = (chunk: Buffer): void => {
        const text = stripVTControlCharacters(String(chunk));
        this.log.info(text.trimEnd());
        said = (said + text).slice(-1000);
        const [, url] = /Play it at (http\S+) /.exec(said) ?? [];
        if (url) started(url);
      };
      child.stdout?.on('data', hear);
      child.stderr?.on('data', hear);
      child.on('error', failed).on('close', () => {
        if (this.server?.child === child) this.stop();
        failed(new Error(`turnto dev has stopped. ${said}`));
      });
    }).then(async (url) => (await env.asExternalUri(Uri.parse(url))).toString(true).replace(/\/?$/, '/'));
    this.server = { place, child, address };
    void window.withProgress({ location: ProgressLocation.Notification, title: 'Starting the book…' }, () =>
      address.catch(() => undefined),
    );
    return address;
  }

  stop(): void {
    this.server?.child.kill();
    this.server = undefined;
    for (const panel of [...this.panels.values()]) panel.dispose();
  }

  private open(title: Panel, place: BookPlace): WebviewPanel {
    const [other] = this.panels.values();
    const panel = window.createWebviewPanel(
      'turnto',
      title,
      { viewColumn: other?.viewColumn ?? ViewColumn.Beside, preserveFocus: true },
      { enableScripts: true, enableForms: true, retainContextWhenHidden: true, localResourceRoots: [] },
    );
    panel.onDidDispose(() => {
      this.panels.delete(title);
      if (this.panels.size === 0) this.stop();
    });
    panel.webview.onDidReceiveMessage((request: MapRequest) => {
      if (request.turnto === 'open') void openSource(place.book, request.file, request.line);
      else if (request.turnto === 'play') void this.play({ ...place, section: request.section });
    });
    this.panels.set(title, panel);
    return panel;
  }

  private async show(title: Panel, place: BookPlace, page: string): Promise<void> {
    // The server reads the disk.
    const unsaved = workspace.textDocuments.filter(
      ({ isDirty, uri }) => isDirty && uri.fsPath.startsWith(join(place.book, '/')),
    );
    await Promise.all(unsaved.map((document) => document.save()));
    if (this.server?.place.book !== place.book) this.stop();
    const address = await (this.server?.address ?? this.start(place));
    const panel = this.panels.get(title) ?? this.open(title, place);
    panel.webview.html = framed(new URL(page, address));
    panel.reveal(undefined, true);
  }

  play(place: BookPlace): Promise<void> {
    return this.show('Game', place, place.section ? playFrom(place.section) : 'index.html');
  }

  showMap(place: BookPlace): Promise<void> {
    return this.show('Story map', place, `${PREVIEW_PATHS.map}?editor`);
  }
}
