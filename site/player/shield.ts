/** In milliseconds: the longest that systems take two clicks for a double one, by default. */
const DOUBLE_TAP = 500;
/** In pixels: half the shield's width. */
const NEAR = 32;

/** What may put a new question under the finger. Steppers and Undo are meant to be pressed in quick succession. */
const ANSWERS = '.choices button:not([aria-label]), .story [href="#main"], .map-frame, dialog';

/** Covers the spot that has been tapped for a moment, so that a double tap does not answer the next question too. */
export function shieldTaps(): void {
  let last: MouseEvent | undefined;
  addEventListener(
    'click',
    (event) => {
      const { target, detail, clientX, clientY, timeStamp } = event;
      // A click that comes from a key has no count.
      if (!detail || !(target as Element).closest(ANSWERS)) return;
      // A busy phone may deliver the second tap only after the shield has gone.
      if (last && timeStamp - last.timeStamp < DOUBLE_TAP && Math.hypot(clientX - last.x, clientY - last.y) < NEAR) {
        event.preventDefault();
        event.stopPropagation();
        return;
      }
      const shield = document.body.appendChild(document.createElement('div'));
      shield.className = 'shield';
      shield.style.translate = `${clientX}px ${clientY}px`;
      shield.onmousedown = () => false;
      setTimeout(() => {
        if (shield.isConnected) last = event;
        shield.remove();
      }, DOUBLE_TAP);
    },
    true,
  );
}
