// Tells a section's number from a page's, and from one that is only text. Sections and pages each count upwards, so each
// reading of the numbers is given a cost for what it leaves unexplained, and a beam search finds the cheapest.

export type Role = 'section' | 'page' | 'running head' | 'text';

/** A number at the start of a line, and what surrounds it. */
export interface Candidate {
  value: number;
  /** Its place among the lines that are not blank. */
  row: number;
  /** How it is typed and set. Sections tend to share one style, and pages another. */
  style: string;
  /** What it costs in each role that it could have, whatever the others are. */
  costs: Partial<Record<Role, number>>;
  /** Another has the same number. */
  repeated: boolean;
  /** Nothing else is on its line. */
  alone: boolean;
  /** A form feed follows it, or nothing does. */
  endsPage: boolean;
  /** The last row above it with words in it. */
  textAbove: number;
  /** How those words end. */
  above: 'finished' | 'unfinished' | 'awaiting a number';
  /** The next words begin in lower case. */
  carriedOn: boolean;
}

interface Reading {
  cost: number;
  role?: Role;
  previous?: Reading;
  section?: Candidate | undefined;
  page?: Candidate | undefined;
  /** The rows between the last two pages. */
  pageLength?: number | undefined;
  /** The row of the last number that was taken for text. */
  textRow: number;
}

const BEAM = { width: 24, margin: 25 };

const COST = {
  firstPage: 7,
  pageOutOfStep: 12,
  unevenPage: 3,
  otherStyle: 2.5,
  backwards: 4,
  repeated: 6,
  strayFigure: 5,
  emptySection: 7,
  sectionAtFoot: 4,
  unfinishedSentence: 2,
  brokenSentence: 9,
};

/** How the words above end, once the numbers between are read. */
const endingAbove = ({ textRow, section }: Reading, { textAbove, above }: Candidate): Candidate['above'] =>
  textRow > textAbove || (section?.row ?? -1) > textAbove ? 'finished' : above;

function sectionCost(reading: Reading, next: Candidate): number {
  const { section, textRow } = reading;
  const step = next.value - (section?.value ?? 0);
  const order =
    step > 0 ? Math.min(4, 2 * Math.log2(step)) : (next.repeated ? COST.repeated : 0) + (step && COST.backwards);
  const isEmpty = section?.alone && section.row > Math.max(next.textAbove, textRow);
  const above = endingAbove(reading, next);
  return (
    order +
    (section && section.style !== next.style ? COST.otherStyle : 0) +
    (next.endsPage ? COST.sectionAtFoot : 0) +
    (isEmpty ? COST.emptySection : 0) +
    (above === 'unfinished' ? COST.unfinishedSentence : 0) +
    (above === 'awaiting a number' ? 2 * COST.brokenSentence : 0) +
    (next.carriedOn ? (above === 'finished' ? COST.unfinishedSentence : COST.brokenSentence) : 0)
  );
}

function pageCost({ page, pageLength }: Reading, next: Candidate): number {
  if (!page) return COST.firstPage;
  const step = next.value - page.value;
  // A page of pictures has no number.
  if (step < 1 || step > 4) return COST.pageOutOfStep;
  const unevenness = pageLength ? Math.abs((next.row - page.row) / step - pageLength) / pageLength : 0;
  return (
    (step > 1 ? 2 + step : 0) + (page.style === next.style ? 0 : 1) + COST.unevenPage * Math.min(1, 2 * unevenness)
  );
}

function extended(reading: Reading, next: Candidate, role: Role, own: number): Reading | undefined {
  const { section, page, pageLength, textRow } = reading;
  const result: Reading = { cost: reading.cost + own, role, previous: reading, section, page, pageLength, textRow };
  if (role === 'section') {
    result.cost += sectionCost(reading, next);
    result.section = next;
  } else if (role === 'page') {
    result.cost += pageCost(reading, next);
    result.page = next;
    if (page && next.value > page.value) result.pageLength = (next.row - page.row) / (next.value - page.value);
  } else if (role === 'text') {
    // Such as a score in a table that was copied a cell to a line.
    if (next.repeated && next.value < (section?.value ?? 0) - 2)
      result.cost = reading.cost + Math.min(own, COST.strayFigure);
    if (endingAbove(reading, next) === 'awaiting a number') result.cost = reading.cost;
    result.textRow = next.row;
  } else if (![0, 1].includes(next.value - (section?.value ?? 0))) return undefined;
  return result;
}

const ROLES: Role[] = ['section', 'page', 'running head', 'text'];

/** The role of each candidate. */
export function rolesOf(candidates: Candidate[]): Role[] {
  let beam: Reading[] = [{ cost: 0, textRow: -1 }];
  for (const next of candidates) {
    const best = new Map<string, Reading>();
    for (const reading of beam) {
      for (const role of ROLES) {
        const own = next.costs[role];
        const result = own === undefined ? undefined : extended(reading, next, role, own);
        if (!result) continue;
        const key = `${result.section?.row} ${result.page?.row} ${role}`;
        if (result.cost < (best.get(key)?.cost ?? Number.POSITIVE_INFINITY)) best.set(key, result);
      }
    }
    const sorted = [...best.values()].sort((a, b) => a.cost - b.cost).slice(0, BEAM.width);
    beam = sorted.filter(({ cost }) => cost <= (sorted[0]?.cost ?? 0) + BEAM.margin);
  }
  const roles: Role[] = [];
  for (let reading = beam[0]; reading?.role; reading = reading.previous) roles.push(reading.role);
  return roles.reverse();
}
