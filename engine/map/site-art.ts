export const SITE_ART: Record<string, string> = Object.fromEntries(
  ['town', 'temple', 'castle', 'ruins', 'oasis', 'village', 'tower', 'cave', 'camp', 'stones'].map((name) => [
    name,
    '<circle r="8"/>',
  ]),
);
