import { useEffect, useMemo, useState } from 'preact/hooks';
import type { HexMap } from '../../schema/hex-map.ts';
import { fetchData, type MapPicture } from '../book-data.ts';
import type { Session } from '../player/session.ts';

const DRAWN = ['terrain', 'site', 'region', 'name'];

/** The map as play has left it, and its picture once that has loaded. */
export function usePicture({ library, play }: Session): { map: HexMap; picture?: MapPicture } {
  const printed = library.book.graph.map as HexMap;
  const changes = Object.entries(play.game.position.hexes).flatMap(([hex, fields]) =>
    DRAWN.filter((name) => name in fields && hex in printed.hexes).map((name) => ({
      hex,
      name,
      value: fields[name] ?? null,
    })),
  );
  const map = useMemo(() => {
    const hexes = { ...printed.hexes };
    for (const { hex, name, value } of changes) hexes[hex] = { ...hexes[hex], [name]: value };
    return changes.length > 0 ? { ...printed, hexes } : printed;
  }, [JSON.stringify(changes)]);

  const [picture, setPicture] = useState<MapPicture>();
  useEffect(() => {
    let wanted = true;
    const draw = async (): Promise<void> => {
      const files = library.data.map;
      if (!files) return;
      const first = await fetchData<MapPicture>(files.picture);
      const svg = map === printed ? first.svg : (await fetchData<(map: HexMap) => string>(files.redraw))(map);
      if (wanted) setPicture({ ...first, svg });
    };
    // Without its picture the map is bare, but the choices beside it still work.
    draw().catch(() => undefined);
    return () => {
      wanted = false;
    };
  }, [map]);
  return { map, picture };
}
