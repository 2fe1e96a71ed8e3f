import type { JSX } from 'preact';
import { useLayoutEffect, useMemo, useRef } from 'preact/hooks';
import type { Box, Layout, Reach, Story, StorySection } from '../../../schema/story-map.ts';
import { useViewport } from '../../map/viewport.ts';
import { ALL_MARKS, hasMark, MARKS, percentage, shareOf } from './marks.ts';

const ZOOM_STEP = 1.4;
/** Below this scale the words cannot be read, so a larger map opens on a part of itself. */
const LEAST_READABLE = 0.6;

interface Props {
  story: Story;
  layout: Layout;
  /** Names the view, so that an edit leaves the map where it is. */
  view: string | undefined;
  chosen: string | undefined;
  /** The sections that a search has found, if there is one. */
  found: Set<string> | undefined;
  path: string[];
  reach: Reach | undefined;
  onChoose(of: Box['of']): void;
  onOpen(id: string): void;
}

const classes = (all: Record<string, unknown>): string =>
  Object.keys(all)
    .filter((name) => all[name])
    .join(' ');

function BoxOnMap({ box, held, ...map }: Props & { box: Box; held: StorySection[] }): JSX.Element {
  const { of, x, y, width, height, lines, more } = box;
  const { story, chosen, found, path, reach } = map;
  const isPart = typeof of === 'number';
  const holds = (id: string | undefined): boolean => held.some((section) => section.id === id);
  const marks = ALL_MARKS.filter((mark) => held.some((section) => hasMark(section, mark)));
  const share = reach && Math.max(...held.map(({ id }) => shareOf(reach, id)));
  const states = {
    box: true,
    part: isPart,
    start: holds(story.start),
    chosen: holds(chosen),
    dimmed: found && !held.some(({ id }) => found.has(id)),
    played: held.some(({ id }) => path.includes(id)),
    here: holds(path.at(-1)),
    unreached: share === 0,
    [marks[0] ?? 'plain']: !isPart,
  };
  return (
    <button
      type="button"
      class={classes(states)}
      style={{ left: x, top: y, width, height, '--share': share }}
      aria-pressed={states.chosen}
      title={isPart ? 'Unfold this part' : held[0]?.opening}
      onClick={() => map.onChoose(of)}
      onDblClick={() => isPart || map.onOpen(of)}
    >
      <span class="name" dir="auto">
        {lines.join('\n')}
      </span>
      <span class="signs">
        {states.start && <i class="first">start</i>}
        {marks.map((mark) => (
          <i key={mark} class={mark} role="img" aria-label={MARKS[mark].name}>
            {MARKS[mark].sign}
          </i>
        ))}
      </span>
      {share !== undefined && !isPart && <i class="share">{percentage(share)}</i>}
      {more > 0 && (
        <i class="more" title="Ways on that are not drawn">
          +{more}
        </i>
      )}
    </button>
  );
}

export function Drawing(props: Props): JSX.Element {
  const { story, layout, view, chosen, path } = props;
  const { width, height, boxes, arrows } = layout;
  const frame = useRef<HTMLDivElement>(null);
  const pressed = useRef<Box['of'] | undefined>(undefined);
  const size = Object.assign(useRef({ width, height }).current, { width, height });
  const viewport = useViewport(frame, size);
  const { held, boxOf } = useMemo(() => {
    const held = new Map(boxes.map(({ of }): [Box['of'], StorySection[]] => [of, []]));
    const boxOf = new Map<string, Box['of']>();
    for (const section of story.sections) {
      const of = held.has(section.id) ? section.id : section.part;
      held.get(of)?.push(section);
      boxOf.set(section.id, of);
    }
    return { held, boxOf };
  }, [story, layout]);

  const bringIn = (id: string | undefined): void => {
    const box = boxes.find(({ of }) => of === boxOf.get(id ?? ''));
    if (box) viewport.lookAt({ x: box.x + box.width / 2, y: box.y + box.height / 2 });
  };
  useLayoutEffect(() => {
    const { clientWidth = 0, clientHeight = 0 } = frame.current ?? {};
    const fitted = Math.min(clientWidth / width, clientHeight / height);
    viewport.zoom(0);
    if (fitted < LEAST_READABLE) viewport.zoom((1.5 * LEAST_READABLE) / fitted);
    const unfolded = story.sections.find(({ part }) => part === pressed.current)?.id;
    bringIn(unfolded ?? chosen ?? path.at(-1) ?? story.start);
    pressed.current = undefined;
  }, [view]);
  useLayoutEffect(() => viewport.draw(), [layout]);
  // A box that was pressed stays under the pointer, for a second click.
  useLayoutEffect(() => void (pressed.current === chosen || bringIn(chosen)), [chosen]);

  const steps = new Set(path.slice(1).map((id, at) => JSON.stringify([boxOf.get(path[at] ?? ''), boxOf.get(id)])));
  const choose = (of: Box['of']): void => {
    pressed.current = of;
    props.onChoose(of);
  };
  const picked = boxOf.get(chosen ?? '');
  return (
    <div class="drawing">
      <div
        class="frame"
        ref={frame}
        onClickCapture={(event) => viewport.dragged && event.detail > 0 && event.stopPropagation()}
        onFocusIn={({ target }) => {
          if (target instanceof HTMLElement && target.matches(':focus-visible'))
            viewport.lookAt({ x: target.offsetLeft, y: target.offsetTop });
        }}
        onPointerDown={(event) => viewport.press(event)}
        onPointerMove={(event) => viewport.move(event)}
        onPointerUp={(event) => viewport.release(event)}
        onPointerCancel={(event) => viewport.release(event)}
        onWheel={(event) => {
          event.preventDefault();
          viewport.zoom(ZOOM_STEP ** -Math.max(-1, Math.min(1, event.deltaY / 200)), viewport.pointAt(event));
        }}
      >
        <div class="land" style={{ width, height }}>
          <svg width={width} height={height} aria-hidden="true">
            <marker
              id="tip"
              viewBox="0 0 10 10"
              refX="10"
              refY="5"
              markerUnits="userSpaceOnUse"
              markerWidth="9"
              markerHeight="9"
              orient="auto"
            >
              <path d="M0 1L10 5L0 9z" />
            </marker>
            {arrows.map(({ from, to, kind, path: d }) => (
              <path
                key={d}
                d={d}
                class={classes({
                  arrow: true,
                  [kind]: true,
                  played: steps.has(JSON.stringify([from, to])),
                  chosen: from === picked || to === picked,
                })}
              />
            ))}
          </svg>
          {boxes.map((box) => (
            <BoxOnMap key={box.of} {...props} onChoose={choose} box={box} held={held.get(box.of) ?? []} />
          ))}
        </div>
      </div>
      <div class="zoom">
        <button type="button" aria-label="Zoom in" onClick={() => viewport.zoom(ZOOM_STEP)}>
          +
        </button>
        <button type="button" aria-label="Zoom out" onClick={() => viewport.zoom(1 / ZOOM_STEP)}>
          −
        </button>
        <button type="button" onClick={() => viewport.zoom(0)}>
          Fit
        </button>
      </div>
    </div>
  );
}
