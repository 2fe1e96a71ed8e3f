import type { Atlas as WholeAtlas } from '../../engine/atlas.ts';

const nothing = (): never[] => [];

/** What an atlas answers when there is no map. It takes the real one's place in the player of such a book, to save weight. */
export class Atlas implements Pick<WholeAtlas, keyof WholeAtlas> {
  hexes = [];
  start = (): undefined => undefined;
  neighbour = (): null => null;
  road = (): boolean => false;
  river = this.road;
  neighbours = nothing;
  reachesBeside = nothing;
  downstream = nothing;
  upstream = nothing;
}
