import type { JSX } from 'preact';
import { counted } from '../../core/diagnostics/pretty.ts';
import type { Distribution } from './statistics.ts';

export const HISTOGRAM_STYLE = `
.histogram { margin: 0; font-size: .8rem }
.histogram > div { padding: 1rem 1rem 1.6rem 3.2rem }
.histogram svg { overflow: visible }
.histogram text { fill: currentColor }
.histogram line { stroke-width: 1 }
.histogram .games line { stroke: var(--rule) }
.histogram figcaption { text-align: center }`;

const MOST_BINS = 40;
/** As many labels as a phone has room for. */
const MOST_TICKS = 6;
const HEIGHT = 140;

/** The least of 1, 2, 5, 10, 20 and so on that covers the span in so many steps, and is a multiple of `unit`. */
function roundStep(span: number, most: number, unit = 1): number {
  for (let power = 1; ; power *= 10) {
    const step = [power, 2 * power, 5 * power].find((one) => one * most >= span && one % unit === 0);
    if (step) return step;
  }
}

const multiples = (step: number, from: number, to: number): number[] =>
  Array.from(
    { length: Math.floor(to / step) - Math.ceil(from / step) + 1 },
    (_, at) => (Math.ceil(from / step) + at) * step,
  );

/** `unit` names what is counted along the bottom. */
export function Histogram({ title, unit, of }: { title: string; unit: string; of: Distribution }): JSX.Element {
  const { min, median, mean, max, games } = of;
  const width = roundStep(max - min + 1, MOST_BINS);
  const lefts = multiples(width, min - width + 1, max);
  const first = lefts[0] ?? 0;
  const span = lefts.length * width;
  const bins = lefts.map((left) => ({
    left,
    count: games.reduce((sum, [value, times]) => sum + (value >= left && value < left + width ? times : 0), 0),
  }));
  const tallest = Math.max(1, ...bins.map(({ count }) => count));
  const rung = roundStep(tallest, 4);
  const top = Math.ceil(tallest / rung) * rung;
  const x = (value: number): string => `${(((value - first) / span) * 100).toFixed(2)}%`;
  const y = (count: number): number => Number((HEIGHT * (1 - count / top)).toFixed(2));
  // A bar of one value stands over its label, and a wider one between two.
  const [shift, last] = width === 1 ? [0.5, max] : [0, first + span];
  const words = `From ${min} to ${max}; median ${median}, mean ${mean.toFixed(1)}.`;
  return (
    <>
      <h2>{title}</h2>
      <p>{words}</p>
      <figure class="histogram">
        Games
        <div>
          <svg height={HEIGHT} role="img" aria-label={words}>
            {multiples(rung, 0, top).map((count) => (
              <g class="games">
                <line x2="100%" y1={y(count)} y2={y(count)} />
                <text x={-6} y={y(count)} text-anchor="end" dominant-baseline="middle">
                  {count}
                </text>
              </g>
            ))}
            {bins.map(({ left, count }) => (
              <rect x={x(left + 0.05 * width)} width={x(first + 0.9 * width)} y={y(count)} height={y(top - count)}>
                <title>{`${width > 1 ? `${left} to ${left + width - 1}` : left}: ${counted(count, 'game')}`}</title>
              </rect>
            ))}
            {multiples(roundStep(span, MOST_TICKS, width), first, last).map((value) => (
              <g class="values">
                <line x1={x(value + shift)} x2={x(value + shift)} y1={HEIGHT} y2={HEIGHT + 5} />
                <text x={x(value + shift)} y={HEIGHT + 20} text-anchor="middle">
                  {value}
                </text>
              </g>
            ))}
          </svg>
        </div>
        <figcaption>{width > 1 ? `${unit}, ${width} to a bar` : unit}</figcaption>
      </figure>
    </>
  );
}
