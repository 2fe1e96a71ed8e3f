import { circle, element, INK, inked, lookUp, type MapStyle, PAPER, penFor, ROUND, type Shape } from './svg.ts';

const RED = '#c23b2a';
const GOLD = '#eab72f';

const PIN: Shape[] = [
  ['M0 7q-5-6-5-9a5 5 0 0 1 10 0q0 3-5 9z', RED],
  [circle(0, -2, 1.6), PAPER],
];

export const ICONS: Record<string, Shape[]> = {
  pin: PIN,
  chest: [['M-6 5v-7q0-3 3-3h6q3 0 3 3v7z', '#b97a3c'], ['M-6-.5h12'], ['M-1.3-1.8h2.6v3.6h-2.6z', GOLD]],
  flag: [['M-4 7v-13'], ['M-4-6q3-1 5 .5t5 .5v6q-3 1-5-.5t-5-.5z', RED]],
  star: [['M0-7.4l2 4.8l5.2 .4l-4 3.4l1.3 5l-4.5-2.7l-4.5 2.7l1.3-5l-4-3.4l5.2-.4z', GOLD]],
  skull: [
    ['M-3 6.5v-3a5.8 5.8 0 1 1 6 0v3z', '#fff'],
    [circle(-2.3, -1, 1.1) + circle(2.3, -1, 1.1), INK],
    ['M-1 4v2.5M1 4v2.5'],
  ],
  question: [
    ['M-3.6-2.6c0-5 7.4-5 7.4-.4c0 3-3.4 2.6-3.4 5.4h-.8c-.4-3 2.6-3.4 2.6-5.4c0-3-4.6-3-4.6 .4z', INK],
    [circle(0, 5.5, 0.8), INK],
  ],
  cross: [['M-6-4l2-2l4 4l4-4l2 2l-4 4l4 4l-2 2l-4-4l-4 4l-2-2l4-4z', RED]],
  coin: [
    [circle(0, 0, 6), GOLD],
    ['M-1.8-1.8h3.6v3.6h-3.6z', PAPER],
  ],
  heart: [['M0 6.5c-12-8-4-15 0-9c4-6 12 1 0 9z', RED]],
  key: [['M-1 0h8v3M4 0v2.4'], [circle(-4, 0, 3), GOLD]],
  swords: [['M-5.5 5.5l11-11M5.5 5.5l-11-11M-5.5 1.5l4 4M5.5 1.5l-4 4']],
  eye: [
    ['M-7.5 0q7.5-9 15 0q-7.5 9-15 0z', '#fff'],
    [circle(0, 0, 2), INK],
  ],
  ban: [
    [circle(0, 0, 6.5), RED],
    ['M-4-1.4h8v2.8h-8z', '#fff'],
  ],
};

/** A marker to put inside an SVG: a group 20 units wide, centred on 0 0. An unknown name gives a pin. */
export function drawIcon(name: string, style: MapStyle = 'colour'): string {
  const badge: Shape = [circle(0, 0, 9.5), PAPER];
  return element('g', ROUND, inked([badge, ...(lookUp(ICONS, name) ?? PIN)], penFor(style)));
}
