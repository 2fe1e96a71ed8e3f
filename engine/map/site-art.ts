import { circle, INK, PAPER, type Shape } from './svg.ts';

const ROOF = '#b8492f';
const STONE = '#e4dccb';
const GOLD = '#e2b03c';
const LEAF = '#4f8a4a';

/** Each fits a box 30 units wide and 24 high, centred on 0 0. */
export const SITE_ART: Record<string, Shape[]> = {
  town: [
    ['M-3 6v-11h7v11z', PAPER],
    ['M-4-5l4.5-8l4.5 8z', ROOF],
    ['M-13 9v-8h11v8z', PAPER],
    ['M-14.5 1l3-5h8l3 5z', ROOF],
    ['M2 10v-7h11v7z', PAPER],
    ['M.5 3l7-7l7 7z', ROOF],
    ['M6.5 10v-4h2v4zM-10.5 4h1.2v1.4h-1.2zM-6 4h1.2v1.4h-1.2z', INK],
  ],
  village: [
    ['M-7 8v-8h14v8z', PAPER],
    ['M-9 0l4-7h10l4 7z', GOLD],
    ['M-1 8v-4.5h2v4.5z', INK],
  ],
  castle: [
    ['M0-7v-7'],
    ['M0-14l7 2l-7 2z', ROOF],
    ['M-5 2v-10h2.5v2h5v-2h2.5v10z', STONE],
    ['M-14 10l1-16h2v2h3v-2h2v7h3v-1.5h6v1.5h3v-7h2v2h3v-2h2l1 16z', STONE],
    ['M-2.5 10v-3.5a2.5 2.5 0 0 1 5 0v3.5zM-10 0h.8v3h-.8zM9.2 0h.8v3h-.8z', INK],
  ],
  temple: [
    ['M-9 8v-10h18v10z', PAPER],
    ['M-8-3a8 7.5 0 0 1 16 0z', GOLD],
    ['M-11-3h22v2h-22zM-12 8h24v2h-24z', PAPER],
    ['M0-10.5v-3M-6-1v9M6-1v9'],
    ['M-2 8v-4.5a2 2 0 0 1 4 0v4.5z', INK],
  ],
  ruins: [
    ['M-13 9v-15l3-4h6l3 3l-2 3q-4-1-4 4v9z', STONE],
    ['M3 9v-11l2 2l2-4l1 3v10z', STONE],
    ['M9 10l1-4l4 1v3zM-4 10l1-3h3l1 3z', STONE],
    ['M-13-1h3M-10 4h3M-9-6h2M5.5 2v5'],
  ],
  oasis: [
    ['M-12 7c0-4 8-4 12-4s12 0 12 3.5s-8 4-13 4s-11 0-11-3.5z', '#7db6d4'],
    ['M-4 4q-2-6 1-11M5 4q2-4 1-7M-4 7.5h7'],
    ['M-3-7q-6-3-9 3q5-3 9-3q-2-6-7-5q5 2 7 5q3-6 8-4q-5 1-8 4z', LEAF],
    ['M6-3q-4-2-6 2q3-2 6-2q2-5 6-4q-4 1-6 4q6-1 7 4q-3-3-7-4z', LEAF],
  ],
  tower: [
    ['M-6 10l1.5-15h9l1.5 15z', STONE],
    ['M-6.5-5l6.5-8l6.5 8z', ROOF],
    ['M-1 10v-4h2v4zM-.5-2h1v2.5h-1z', INK],
  ],
  cave: [
    ['M-14 9l3-10l6-7l8-1l7 7l4 11z', '#aaa094'],
    ['M-5 9q0-11 5-11t5 11z', INK],
  ],
  camp: [['M-12 9l12-17l12 17z', PAPER], ['M-3 9l3-9l3 9z', INK], ['M-2.5-11.5l2.5 3.5l2.5-3.5']],
  stones: [
    ['M-10 9l1-13h5l1 13zM3 9l1-13h5l1 13z', STONE],
    ['M-12-4l1-5l22 1v4z', STONE],
  ],
  port: [
    [circle(0, -9, 2.5), PAPER],
    ['M0-6.5v16M-5-3h10'],
    ['M-11 1l4 3l-2 .5q9 7 18 0l-2-.5l4-3q-1 8-11 10q-10-2-11-10z', INK],
  ],
};
