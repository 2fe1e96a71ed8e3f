import { type JSX, render } from 'preact';
import { useState } from 'preact/hooks';
import { PLAY_FROM, PREVIEW_PATHS, type PreviewStatus } from '../../schema/preview.ts';
import { useKept } from './kept.ts';
import { Report } from './Report.tsx';
import { TrialForm } from './TrialForm.tsx';

/** The tools sit in a shadow tree that inherits nothing, so neither these styles nor the book's reach the other. */
const STYLES = `
  :host { all: initial }
  aside { position: fixed; z-index: 99; inset: auto 0 0; background: #1c2128; color: #e8edf2; font: 15px/1.4 system-ui, sans-serif; direction: ltr }
  nav { display: flex; gap: .5rem; align-items: center; height: 2.5rem; padding: 0 .75rem; white-space: nowrap; overflow-x: auto }
  nav b { margin-right: auto }
  a { text-decoration: none }
  a, button, input, textarea { font: inherit; color: inherit; background: #333b46; border: 1px solid #6b7686; border-radius: 4px; padding: .2rem .6rem }
  button { cursor: pointer }
  [aria-expanded=true] { border-color: #fff }
  .errors { background: #a32118 }
  section { max-height: 30vh; overflow: auto; padding: .75rem; border-bottom: 1px solid #6b7686 }
  section.trial { max-height: 45vh }
  pre { margin: 0 0 1.25rem; font: 13px/1.4 ui-monospace, monospace }
  .indent { visibility: hidden }
  pre::first-line { font-weight: bold; color: #ffc9a3 }
  form, label { display: grid; gap: .25rem; max-width: 30rem }
  form { gap: .6rem }
  p { margin: 0 0 .5rem; color: #ffc9a3 }`;

type Panel = 'errors' | 'warnings';

function Tools({ status }: { status: PreviewStatus }): JSX.Element {
  const from = new URLSearchParams(location.search).get(PLAY_FROM);
  const [trying, setTrying] = useKept('open', '', from);
  const [open, setOpen] = useState<Panel | undefined>(status.errors.length > 0 ? 'errors' : undefined);
  const tab = (panel: Panel, label: string): JSX.Element => (
    <button
      type="button"
      class={panel}
      aria-expanded={open === panel}
      onClick={() => setOpen(open === panel ? undefined : panel)}
    >
      {label}
    </button>
  );
  const counter = (panel: Panel): JSX.Element | false => {
    const { length } = status[panel];
    return length > 0 && tab(panel, `${length} ${length === 1 ? panel.slice(0, -1) : panel}`);
  };
  return (
    <aside aria-label="Author's tools" lang="en">
      <style>{STYLES}</style>
      {open && (
        <section>
          {open === 'errors' && status.stale && <p>Until this is mended, the pages show the book as it was before.</p>}
          {status[open].map((text) => (
            <Report key={text} text={text} />
          ))}
        </section>
      )}
      {trying && (
        <section class="trial">
          <TrialForm from={from} />
        </section>
      )}
      <nav>
        <b>turnto</b>
        {counter('errors')}
        {counter('warnings')}
        {window === parent && (
          <a href={PREVIEW_PATHS.map} target="turnto-map">
            Story map
          </a>
        )}
        <button type="button" aria-expanded={!!trying} onClick={() => setTrying(trying ? '' : 'yes')}>
          Start at…
        </button>
      </nav>
    </aside>
  );
}

export function showTools(status: PreviewStatus): void {
  const host = document.body.appendChild(document.createElement('turnto-tools'));
  // The player takes single keys as shortcuts, and cannot see that these are typed in a field.
  host.addEventListener('keydown', (event) => event.stopPropagation());
  const root = host.attachShadow({ mode: 'open' });
  render(<Tools status={status} />, root);

  // The page makes room, so that an open panel never covers the choices.
  const panel = root.firstElementChild as HTMLElement;
  const room = document.head.appendChild(document.createElement('style'));
  new ResizeObserver(() => {
    room.textContent = `body { padding-bottom: ${panel.offsetHeight}px } .player { bottom: ${panel.offsetHeight}px }`;
  }).observe(panel);
}
