import type { MapOptions } from '../../engine/map/index.ts';

export const MAP_DRAWING: MapOptions = { style: 'colour', font: 'Alegreya' };
