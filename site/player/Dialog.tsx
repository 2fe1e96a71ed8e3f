import type { ComponentChild, ComponentChildren } from 'preact';
import { useContext, useLayoutEffect, useRef } from 'preact/hooks';
import { Player } from './context.ts';

interface DialogProps {
  label: string;
  /** Stands before the button that closes it. */
  tools?: ComponentChild;
  close(): void;
  children: ComponentChildren;
}

/** The browser's own dialog, which holds the focus, closes on Escape and gives the focus back. */
export function Dialog({ label, tools, close, children }: DialogProps): ComponentChild {
  const { session } = useContext(Player);
  const dialog = useRef<HTMLDialogElement>(null);
  useLayoutEffect(() => dialog.current?.showModal(), []);
  const shut = (): void => dialog.current?.close();
  return (
    // biome-ignore lint/a11y/useKeyWithClickEvents: a click on the backdrop does what Escape already does
    <dialog
      ref={dialog}
      aria-label={label}
      onClose={close}
      onClick={({ target }) => target === dialog.current && shut()}
    >
      <div class="dialog-tools">
        {tools}
        <button type="button" class="tool icon-close" autofocus aria-label={session.say('close')} onClick={shut} />
      </div>
      {children}
    </dialog>
  );
}
