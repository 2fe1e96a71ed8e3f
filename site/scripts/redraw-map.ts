/** Loaded only once play has changed what the map shows. Until then, the picture that came with the book will do. */
import { drawMap } from '../../engine/map/index.ts';
import type { HexMap } from '../../schema/hex-map.ts';
import { provide } from '../book-data.ts';
import { MAP_DRAWING } from '../map/drawing.ts';

provide((map: HexMap): string => drawMap(map, MAP_DRAWING));
