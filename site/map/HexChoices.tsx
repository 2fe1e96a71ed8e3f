import type { ComponentChild } from 'preact';
import { useContext } from 'preact/hooks';
import { directionWord, hexDirection, hexDistance } from '../../engine/hexes.ts';
import type { Option } from '../../engine/request.ts';
import { Player } from '../player/context.ts';
import { OptionButton, OptionList } from '../player/Options.tsx';

/** The directions as they lie on the keyboard, and so on screen. */
const COMPASS = [
  { direction: 6, key: 'Q' },
  { direction: 1, key: 'W' },
  { direction: 2, key: 'E' },
  { direction: 5, key: 'A' },
  { direction: 4, key: 'S' },
  { direction: 3, key: 'D' },
];

/** More distant hexes than this are easier to pick on the map, so their list is folded away. */
const MOST_LISTED = 4;

/** The hexes next to the party, laid out as a compass, and then any other options. */
export function HexChoices(): ComponentChild {
  const { session } = useContext(Player);
  const { request } = session.play.game;
  const here = session.play.trail.at(-1);
  if (request.kind !== 'choice') return null;
  const towards = (direction: number): Option | undefined =>
    request.options.find(
      ({ hex }) => here && hex && hexDistance(here, hex) === 1 && hexDirection(here, hex) === direction,
    );
  const points = COMPASS.map((point) => ({ ...point, option: towards(point.direction) }));
  const rest = request.options.filter((option) => !points.some((point) => point.option === option));
  const far = rest.filter(({ hex }) => hex);
  const folded = far.length > MOST_LISTED;
  return (
    <>
      {points.some(({ option }) => option) && (
        <ul class="options compass" dir="ltr">
          {points.map(({ direction, key, option }) => (
            <li aria-hidden={!option || undefined} style={`--bearing:${(direction - 1) * 60}deg`}>
              {option && (
                <OptionButton request={request} option={option} shortcut={key}>
                  <span class="bearing icon-arrow" role="img" aria-label={session.say(directionWord(direction))} />{' '}
                </OptionButton>
              )}
            </li>
          ))}
        </ul>
      )}
      <OptionList request={request} only={folded ? rest.filter(({ hex }) => !hex) : rest} />
      {folded && (
        <details class="further">
          <summary>{session.say('further', { count: far.length })}</summary>
          <OptionList request={request} only={far} keyless />
        </details>
      )}
    </>
  );
}
