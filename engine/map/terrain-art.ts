import { circle, INK, type Shape } from './svg.ts';

/** Where a motif stands, from the hex's centre, and its scale. Those behind come first. */
export type Spot = [x: number, y: number, scale: number];

export interface TerrainArt {
  wash: string;
  /** Each stands on 0 0. */
  motifs: Shape[][];
  layouts: Spot[][];
}

// biome-ignore format: a layout a line
const CROWDED: Spot[][] = [
  [[-14, -1, 0.95], [1, 0, 0.85], [15, 2, 1], [-18, 12, 0.85], [-5, 12, 1], [9, 19, 1], [-8, 23, 0.8]],
  [[-12, 0, 0.9], [12, -1, 0.9], [0, 7, 1.05], [19, 10, 0.8], [-16, 13, 0.95], [-4, 22, 0.95], [9, 22, 0.85]],
  [[-3, 1, 0.9], [11, 2, 1], [-18, 6, 1], [-8, 19, 1.05], [15, 15, 0.9], [4, 22, 0.9]],
];
// biome-ignore format: a layout a line
const SCATTERED: Spot[][] = [
  [[-12, 0, 1], [13, 5, 0.9], [-2, 18, 1]],
  [[10, -2, 0.9], [-13, 7, 1], [6, 18, 0.9]],
  [[-4, 1, 1], [12, 13, 0.85], [-9, 18, 0.85]],
];
// biome-ignore format: a layout a line
const SPARSE: Spot[][] = [
  [[-11, 2, 1], [8, 15, 0.85]],
  [[12, 1, 0.85], [-6, 14, 1]],
  [[-2, 7, 1]],
];
// biome-ignore format: a layout a line
const MASSED: Spot[][] = [
  [[10, 9, 0.85], [-6, 19, 1.05]],
  [[-11, 8, 0.8], [5, 20, 1.1]],
  [[-13, 9, 0.65], [13, 10, 0.7], [0, 21, 1]],
];

const PALM: Shape[] = [
  ['M0 0q-2-6 1-11'],
  ['M1-11q-6-3-9 3q5-3 9-3q-2-6-7-5q5 2 7 5q3-6 8-4q-5 1-8 4q7-1 8 5q-3-4-8-5z', '#4f8a4a'],
];

export const TERRAIN_ART: Record<string, TerrainArt> = {
  plain: { wash: '#ece4c6', motifs: [[]], layouts: [[]] },
  grass: {
    wash: '#dde2ad',
    motifs: [[['M-2 0l-1.6-2.6M0 0v-4M2 0l1.8-2.8']], [['M-1 0l-1-3M1 0l1.4-3.6M4 0h2']]],
    layouts: SPARSE,
  },
  fields: {
    wash: '#eee0a0',
    motifs: [
      [['M-9 2l3-10l15 1l-3 10z', '#e2c468'], ['M-5.2 2l2.8-9.4M-1.5 2.3l2.8-9.4M2.3 2.6l2.8-9.4']],
      [['M-8 3l1-10l15-1l-1 10z', '#c9cf7c'], ['M-7.5-.4l14.6-1M-7.2-3.7l14.6-1']],
    ],
    layouts: SCATTERED,
  },
  forest: {
    wash: '#b0c88e',
    motifs: [
      [
        ['M0 0v-4'],
        ['M-3-3a3.3 3.3 0 0 1-1.6-5.8a4.7 4.7 0 0 1 9.2 0a3.3 3.3 0 0 1-1.6 5.8z', '#7ba565'],
        ['M1-4.8q2.4-.2 2.4-2.4'],
      ],
      [['M0 0v-4'], ['M0-3c-7 0-6-6-3.6-7.4c.6-4 6.6-4 7.2 0c2.4 1.4 3.4 7.4-3.6 7.4z', '#93b672']],
    ],
    layouts: CROWDED,
  },
  pines: {
    wash: '#a5c1a0',
    motifs: [[['M0 0v-3'], ['M-5-2.5l3-4.5h-1.6l3.6-7l3.6 7h-1.6l3 4.5z', '#5f8f6e']]],
    layouts: CROWDED,
  },
  jungle: { wash: '#93c08c', motifs: [PALM], layouts: CROWDED },
  hills: {
    wash: '#dccb98',
    motifs: [
      [['M-11 0q5-10 11-10t11 10', '#cdb578'], ['M3-7l-1.4 3M6-4.6l-1.2 2.8']],
      [['M-12 0q4-8 9-8q4 0 7 3q4 0 8 5', '#cdb578'], ['M4-5l2 3M-1-5l-1 2.4']],
    ],
    layouts: SCATTERED,
  },
  mountains: {
    wash: '#c9bca8',
    motifs: [
      [
        ['M-15 0l7-13l2 1l6-13l6 11l2-1l8 15', '#f0e9da'],
        ['M0-25l-1 8l3 4l-2 5l3 8h13l-8-15l-2 1z', '#948573'],
        ['M3-13l2 4M4-6l2 4M8-9l3 6M-8-13l0 6'],
      ],
      [
        ['M-16 0l6-9l2-1l7-14l4 7l2 1l10 16', '#f0e9da'],
        ['M-1-24l1 9l-3 5l4 4l-1 6h15l-10-16l-2-1z', '#948573'],
        ['M3-12l2 4M4-5l1.6 3M8-7l2.4 5'],
      ],
    ],
    layouts: MASSED,
  },
  marsh: {
    wash: '#b3cbbb',
    motifs: [
      [['M-9 0h18M-5 3h6M4 3h3M-2 0l-3-6M0 0v-9M2 0l3.6-7'], ['M-.6-11h1.2v3.6h-1.2z', INK]],
      [['M-8 0h15M-10 3h5M-2 3h8M-3 0l-3-4M-1 0l-1-7M1 0l1.4-6M3 0l3-3.6']],
    ],
    layouts: SCATTERED,
  },
  desert: {
    wash: '#f5dfb0',
    motifs: [
      [['M-11 0q6-1 10-6q3 4 10 5M-1-6q1 3-1 6'], ['M3 2h.2M7 3h.2M-6 3h.2M-1 4h.2M11 2h.2']],
      [['M-8-1h.2M-4-4h.2M-3 1h.2M1-2h.2M3 2h.2M5-5h.2M8-1h.2M-1-7h.2M-7 4h.2']],
    ],
    layouts: SCATTERED,
  },
  rocks: {
    wash: '#cfc6bb',
    motifs: [[['M-7 0l1-5l5-3l4 3l1 5z', '#aaa094'], ['M2 1l1-4l4-1l2 5z', '#e6dfd3'], ['M-1-8l0 4']]],
    layouts: SCATTERED,
  },
  snow: {
    wash: '#eef3f4',
    motifs: [[['M0-8v8M-3.5-6l7 4M-3.5-2l7-4']], [['M-8 0q5-4 9-1t8-1'], [circle(2, -6, 0.3)]]],
    layouts: SCATTERED,
  },
  water: { wash: '#a5cbdd', motifs: [[['M-9-2q3 3 6-1q3 4 6 0q3 4 6 1']]], layouts: SCATTERED },
};
