import stringWidth from 'string-width';
import type { Arrow, Box, Layout, Story, StoryView } from '../../../schema/story-map.ts';
import { counted } from '../../core/diagnostics/pretty.ts';
import { MOST_EDGES_FOR_CARE, MOST_IN_A_PICTURE, ROUGHLY, thinned } from '../diagram/dot.ts';
import { around } from '../diagram/links.ts';
import { wrapped } from '../text/layout.ts';
import { shortened } from '../text/opening.ts';

// In pixels, for the map's own stylesheet. Graphviz counts 72 to the inch.
const [LETTER, LINE, MARGIN, INCH] = [7.4, 16, 12, 72];

/** With more arrows than this for each box, the links to a section that many lead to are left out. */
const MOST_ARROWS_A_BOX = 2.5;
const FEW_ARROWS = 40;

type Shown = Pick<Story, 'sections' | 'parts' | 'links' | 'start'>;

/** What Graphviz's `json0` has of a drawing. */
interface Drawing {
  bb: string;
  objects?: { name: string; pos: string }[];
  edges?: { id: string; pos?: string }[];
}

const linesOf = (name: string): string[] => wrapped(shortened(name, 40), 22).split('\n');

function boxesOf({ sections, parts, links, start }: Shown, view: StoryView): Map<string, Pick<Box, 'of' | 'lines'>> {
  const near = 'around' in view && around({ nodes: sections, edges: links }, view.around, view.depth).nodes;
  const folded = new Map(
    parts.flatMap(({ title, sections: count }, of) =>
      'folded' in view && view.folded.includes(of)
        ? [[of, { of, lines: [...linesOf(title), counted(count, 'section')] }]]
        : [],
    ),
  );
  const shown = sections.filter((section) => !near || near.includes(section));
  // Graphviz puts at the top what it meets first.
  shown.sort((a, b) => Number(b.id === start) - Number(a.id === start));
  return new Map(shown.map(({ id, name, part }) => [id, folded.get(part) ?? { of: id, lines: linesOf(name) }]));
}

/** Graphviz gives an arrow's tip first, and counts y upwards. */
function pathOf(pos: string, height: number): string {
  const points = pos.split(' ').map((point) => {
    const [x = 0, y = 0] = point.replace('e,', '').split(',').map(Number);
    return `${x + MARGIN} ${Math.round(height - y) + MARGIN}`;
  });
  return `M${points[1]}C${points.slice(2).join(' ')}L${points[0]}`;
}

/** An edit to prose changes nothing in the drawing, which then need not be made again. */
let last: { dot: string; drawing: Drawing } | undefined;

async function draw(dot: string): Promise<Drawing> {
  if (last?.dot !== dot) {
    const viz = await (await import('@viz-js/viz')).instance();
    last = { dot, drawing: JSON.parse(viz.renderString(dot, { format: 'json0' })) };
  }
  return last.drawing;
}

/** Gives nothing if the view has too much in it to draw. Graphviz sees only numbers, never the author's words. */
export async function layOut(story: Shown, view: StoryView): Promise<Layout | undefined> {
  const bySection = boxesOf(story, view);
  const boxes = [...new Set(bySection.values())];
  if (boxes.length > MOST_IN_A_PICTURE) return undefined;
  const names = new Map(boxes.map((box, index) => [box, String(index)]));
  const nameOf = (id: string): string => names.get(bySection.get(id) ?? { of: '', lines: [] }) ?? '';
  const all = story.links.map(({ from, to, kind }) => ({ from: nameOf(from), to: nameOf(to), kind }));
  const pairs = new Map(
    all.flatMap((one) => (one.from && one.from !== one.to ? [[`${one.from} ${one.to}`, one]] : [])),
  );
  const inView = [...pairs.values()].filter(({ to }) => to);
  const most = Math.min(MOST_EDGES_FOR_CARE, Math.max(FEW_ARROWS, boxes.length * MOST_ARROWS_A_BOX));
  const { drawn, written } = thinned(inView, most);
  const sizes = boxes.map(({ lines }) => ({
    width: Math.round(Math.max(3, ...lines.map((line) => stringWidth(line))) * LETTER + 2 * MARGIN),
    height: lines.length * LINE + 1.5 * MARGIN,
  }));
  const {
    bb,
    objects = [],
    edges = [],
  } = await draw(
    [
      `digraph { graph [nodesep=0.3 ranksep=0.55 ${drawn.length > MOST_EDGES_FOR_CARE ? ROUGHLY : ''}];`,
      'node [shape=box fixedsize=true label=""];',
      ...sizes.map(({ width, height }, index) => `${index} [width=${width / INCH} height=${height / INCH}];`),
      ...drawn.map(({ from, to }, index) => `${from} -> ${to} [id=${index}];`),
      '}',
    ].join('\n'),
  );
  const [, , width = 0, height = 0] = bb.split(',').map(Number);
  return {
    width: width + 2 * MARGIN,
    height: height + 2 * MARGIN,
    boxes: objects.flatMap(({ name, pos }): Box[] => {
      const [box, size] = [boxes[Number(name)], sizes[Number(name)]];
      const [x = 0, y = 0] = pos.split(',').map(Number);
      const more = (written.get(name)?.length ?? 0) + all.filter(({ from, to }) => from === name && !to).length;
      return box && size
        ? [{ ...box, ...size, x: x - size.width / 2 + MARGIN, y: height - y - size.height / 2 + MARGIN, more }]
        : [];
    }),
    arrows: edges.flatMap(({ id, pos }): Arrow[] => {
      const edge = drawn[Number(id)];
      const [from, to] = [boxes[Number(edge?.from)], boxes[Number(edge?.to)]];
      return from && to && pos
        ? [{ from: from.of, to: to.of, kind: edge?.kind === 'call' ? 'call' : 'go', path: pathOf(pos, height) }]
        : [];
    }),
  };
}
