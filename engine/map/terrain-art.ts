export const TERRAIN_ART: Record<string, string> = {
  plain: '#ddd',
  grass: '#dfe3ae',
  fields: '#eddfa6',
  forest: '#a9c48f',
  hills: '#d8c690',
  mountains: '#c2b6a6',
  marsh: '#b1c7b3',
  desert: '#f2dcab',
  water: '#a9cbd9',
};
