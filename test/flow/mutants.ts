import { analyse } from '../../compiler/core/compile.ts';
import { inFile, locate, spanOf, textOf } from '../../compiler/core/diagnostics/source.ts';
import { Control } from '../../compiler/core/flow/control.ts';
import { mentionsIn } from '../../compiler/core/flow/mentions.ts';
import { textsOf } from '../../compiler/core/flow/texts.ts';
import { outcomeSpans } from '../../compiler/core/lower/outcome-spans.ts';
import { applyEdits } from '../../compiler/edit/rename/edits.ts';
import { attachmentsIn } from '../../compiler/host/attachments.ts';
import { readBookFiles } from '../../compiler/host/book-files.ts';
import { Random } from '../../compiler/index.ts';

// A mutant is a sound book with one fault planted: { edits, at, below }. The fault must be reported `below` lines under
// the place `at`, which no edit moves.

const part = ({ source, start }, from, to = from) => spanOf(source, start + from, start + to);
const endOf = ({ source, end }) => spanOf(source, end, end);
const before = (span, text, below = 0) => ({ edits: [{ span: part(span, 0), text }], at: span, below });
const instead = (span, text) => ({ edits: [{ span, text }], at: span });
const appended = ({ source }, text) => ({ span: endOf(spanOf(source)), text: `\n\n${text}\n` });

const COIN = '```declare\nstate: { planted: d6 > 3 }\n```';

class Subject {
  constructor(folder) {
    this.folder = folder;
    this.files = readBookFiles(folder);
    this.book = analyse(this.files, { attachments: attachmentsIn(folder) });
    this.control = new Control(this.book.graph);
    this.mentions = mentionsIn(this.book);
    this.sections = textsOf(this.book).flatMap(({ unit, text }) => {
      const symbol = this.book.symbols.sections.get(unit);
      const nodes = this.control.nodesOf(unit);
      const has = (...names) => nodes.some(({ op }) => names.includes(op.op));
      return symbol ? [{ ...symbol, heading: inFile(symbol.span), text: inFile(text), nodes, has }] : [];
    });
    this.played = this.sections.filter(({ nodes }) => nodes[0].played);
  }

  /** Each match in the sections' text, with the span of its first group. */
  find(pattern, sections = this.played) {
    return sections.flatMap((section) =>
      [...textOf(section.text).matchAll(new RegExp(pattern, 'dgm'))].map((match) => ({
        section,
        match,
        span: part(section.text, ...match.indices[1]),
      })),
    );
  }

  /** The `::go`, `::return` or `::end` that closes a section, where play comes to it. */
  get exits() {
    return this.find(/\n\n(::(?:go|return|end)\b.*)(?=\s*(?![\s\S]))/).filter(
      ({ section }) => section.nodes.at(-2).played,
    );
  }

  /** The outcomes of rolls of plain dice, where they are written as one closed range. */
  get outcomes() {
    return this.played.flatMap(({ id, nodes }) =>
      nodes.flatMap(({ op, at }) => {
        if (op.op !== 'roll' || !op.cases || op.roll.name || op.roll.against || op.roll.terms.length > 1) return [];
        const spans = outcomeSpans.get(op).map(inFile);
        const plain =
          op.roll.terms[0].value.op === 'dice' && spans.every((span) => /^[1-9]\d*(-[1-9]\d*)?$/.test(textOf(span)));
        const roll = this.book.units.get(id).spans[at];
        // The columns of a question's table share their ranges, so a fault there is a fault in each.
        if (!plain || spans[0].source.text[spans[0].start - 2] === '|') return [];
        return op.cases.map(({ ranges: [[low, high]] }, index) => ({
          low,
          high,
          roll,
          span: spans[index],
          next: spans[index + 1],
        }));
      }),
    );
  }

  get numbers() {
    return this.book.graph.state.filter(({ type }) => type.kind === 'number').map(({ name }) => name);
  }
}

/** By the code that each must raise. `also` lists what may truly follow from the same change. */
export const FAULTS = {
  'unknown-section': {
    plant: ({ mentions }) =>
      mentions
        .filter(({ use, span }) => use !== 'value' && /\w$/.test(textOf(span)))
        .map(({ span }) => instead(span, `${textOf(span)}q`)),
  },
  'duplicate-section': {
    plant: ({ sections }) =>
      sections
        .slice(1)
        .flatMap(({ heading, parent }, index) =>
          parent ? [] : [before(heading, `## Twin {#${sections[index].id}}\n\n::end\n\n`)],
        ),
  },
  'unknown-table': {
    plant: (subject) =>
      subject.find(/(?:\{table=|::table\[)([\w-]+)/).map(({ span }) => instead(span, `${textOf(span)}q`)),
  },
  'unknown-variable': {
    plant: (subject) => subject.find(/:set\[(\w+) [-+]?=/).map(({ span }) => instead(span, `${textOf(span)}qq`)),
  },
  'type-mismatch': {
    plant: (subject) => subject.find(/:set\[\w+ [-+]= (\d+)\]/).map(({ span }) => instead(span, 'true')),
  },
  'bad-directive': {
    plant: (subject) => subject.find(/:(?:go|set|option)\[[^[\]\n]*\](\{)/).map(({ span }) => instead(span, ' {')),
  },
  'table-gap': {
    plant: ({ outcomes }) =>
      outcomes
        .filter(({ low, high }) => low < high)
        .map(({ span, low, high, roll }) => ({ ...instead(span, `${low}-${high - 1}`), at: roll })),
  },
  'table-overlap': {
    plant: ({ outcomes }) =>
      outcomes
        .filter(({ next }) => next)
        .map(({ span, low, next }) => ({ ...instead(span, `${low}-${Number.parseInt(textOf(next), 10)}`), at: next })),
  },
  'impossible-row': {
    plant: ({ outcomes }) =>
      outcomes
        .filter(({ span }) => locate(span).column === 3 && span.source.text[span.start - 2] === '-')
        .map(({ span }) => before(span, '999: Never.\n- ')),
  },
  'dead-end': {
    or: 'may-be-stuck',
    also: ['unreachable-section', 'unused-value'],
    plant: ({ exits }) =>
      exits
        .filter(({ section }) => !section.has('link'))
        .map(({ span, section }) => ({ ...instead(span, 'And that is that.'), at: section.heading })),
  },
  'may-be-stuck': {
    plant: (subject) =>
      subject.played.flatMap((section) => {
        const found = subject
          .find(/(?<!:):(?:go|option)\[[^[\]\n]*\](\{?)(?![^}\n]*\bif=)/, [section])
          .filter(({ span }) => !/^\{[^}]*\bif=/.test(span.source.text.slice(span.start, span.start + 200)));
        const offers = section.nodes.filter(({ op }) => op.op === 'link' || op.op === 'choose');
        const [{ op, at } = {}] = offers;
        const linksOnly =
          offers.every((node) => node.op.op === 'link') &&
          found.length === offers.length &&
          section.nodes.at(-1).played;
        const oneQuestion = offers.length === 1 && op.op === 'choose' && !op.menu && found.length === op.options.length;
        if (found.length === 0 || !(linksOnly || oneQuestion) || section.has('roll-table')) return [];
        const guards = found.map(({ span }) => ({ span, text: textOf(span) ? '{if=planted ' : '{if=planted}' }));
        return [
          {
            edits: [...guards, appended(section.heading, COIN)],
            at: linksOnly ? section.heading : subject.book.units.get(section.id).spans[at],
          },
        ];
      }),
  },
  'discarded-link': {
    plant: ({ exits, book }) =>
      exits.map(({ span }) => before(span, `Or turn to :go[${book.graph.start}]{leave}.\n\n`)),
  },
  'never-offered': {
    also: ['may-be-stuck'],
    plant: (subject) =>
      subject
        .find(/:(?:go|option)\[[^[\]\n]*\]\{[^}\n]*\bif="([^"\n]+)"/)
        .map(({ span }) =>
          instead(span, `${subject.numbers[0]} > 3 and (${textOf(span)}) and ${subject.numbers[0]} < 2`),
        ),
  },
  'no-caller': {
    plant: ({ exits }) =>
      exits
        .filter(({ span, section }) => textOf(span).startsWith('::end') && !section.nodes[0].inCall)
        .map(({ span }) => instead(span, '::return')),
  },
  'unreachable-section': {
    plant: ({ played, sections, mentions, book }) =>
      played.flatMap(({ id, heading, takes, gives, has }) => {
        const [only, ...others] = mentions.filter(({ to, from, use }) => to === id && from !== id && use !== 'name');
        const alone =
          only && others.length === 0 && id !== book.graph.start && !sections.some(({ parent }) => parent === id);
        if (!alone || takes.length > 0 || gives || has('effect') || only.use === 'value') return [];
        return [
          {
            edits: [
              { span: only.span, text: 'planted' },
              appended(heading, '## Planted\n\n::todo <!-- turnto-ignore todo -->'),
            ],
            at: heading,
          },
        ];
      }),
  },
  'no-way-out': {
    also: ['never-offered', 'unreachable-section'],
    plant: ({ exits }) =>
      exits
        .filter(
          ({ section: { nodes, takes } }) =>
            takes.length === 0 && nodes.slice(0, -2).every(({ op }) => op.op === 'say'),
        )
        .map(({ span, section }) => ({ ...instead(span, `Turn to :go[${section.id}].`), at: section.heading })),
  },
  'endless-loop': {
    plant: ({ exits }) =>
      exits.map(({ span }) => before(span, `\`\`\`rule aloud\nwhile planted: say "Again."\n\`\`\`\n\n${COIN}\n\n`, 1)),
  },
  'unlinked-reference': {
    also: ['unreachable-section'],
    plant: (subject) =>
      subject
        .find(/(?<=^[^:\n[]*)(:(?:see|go)\[([a-z]?\d+[a-z]?)\])(?=\.[^:\n[]*$)/)
        .filter(
          ({ match, section }) =>
            match[2] !== section.id &&
            (match[1].startsWith(':see') || section.nodes.filter(({ op }) => op.op === 'link' && !op.guard).length > 1),
        )
        .map(({ span, match }) => instead(span, /^\d/.test(match[2]) ? `section ${match[2]}` : match[2])),
  },
  'never-set': {
    also: ['may-be-stuck', 'dead-end'],
    plant: (subject) =>
      subject.book.graph.state.flatMap(({ name, start }) => {
        const writers = subject.control.nodes.filter(
          ({ op }) => op?.op === 'set' && op.place.op === 'state' && op.place.name === name && op.value.value !== false,
        );
        const found = subject.find(`(?<![.\\w])${name} = (true)\\b`, subject.sections);
        const test = subject.control.nodes.find(
          ({ op }) => op && JSON.stringify({ ...op, place: 0 }).includes(`{"op":"state","name":"${name}"}`),
        );
        if (start.value !== false || found.length === 0 || found.length !== writers.length || !test) return [];
        return [
          {
            edits: found.map(({ span }) => ({ span, text: 'false' })),
            at: subject.book.units.get(test.unit).spans[test.at],
          },
        ];
      }),
  },
  'unused-value': { plant: ({ sections }) => sections.map(({ heading }) => before(heading, `${COIN}\n\n`, 1)) },
  'unused-table': {
    plant: ({ book, files }) =>
      book.graph.tables
        .filter(({ code }) => code.every(({ op }) => op !== 'effect'))
        .map(({ file }) => ({
          edits: [],
          more: { 'tables/planted.yaml': files[file] },
          at: spanOf({ file: 'tables/planted.yaml', text: '' }),
        })),
  },
  'missing-image': {
    plant: ({ sections }) =>
      sections.map(({ heading }) => before(endOf(heading), '\n\n![A view](images/planted.png)', 2)),
  },
  todo: {
    also: ['unreachable-section', 'unused-value'],
    plant: ({ exits }) => exits.map(({ span }) => instead(span, '::todo')),
  },
};

const subjects = new Map();

/**
 * Plants the fault at up to `most` places in the book, chosen by the seed, one at a time.
 * Gives how many it planted, and a line for each that was missed or brought other diagnostics with it.
 */
export function mutate(folder, code, most, seed = code) {
  if (!subjects.has(folder)) subjects.set(folder, new Subject(folder));
  const subject = subjects.get(folder);
  const { plant, or, also = [] } = FAULTS[code];
  const all = plant(subject);
  const random = new Random(seed);
  const chosen = Array.from(
    { length: Math.min(most, all.length) },
    () => all.splice(random.between(0, all.length - 1), 1)[0],
  );
  const known = new Set(subject.book.diagnostics.all.map(({ message }) => message));
  const failures = chosen.flatMap(({ edits, more, at, below = 0 }) => {
    const { file, line } = locate(at);
    const found = analyse(
      { ...applyEdits(subject.files, edits), ...more },
      { attachments: attachmentsIn(folder) },
    ).diagnostics.all.filter(({ message }) => !known.has(message));
    const hit = found.find((one) => [code, or].includes(one.code) && one.file === file && one.line === line + below);
    if (hit && found.every((one) => one === hit || also.includes(one.code))) return [];
    const told = found.map((one) => `${one.file}:${one.line} ${one.code}: ${one.message}`).join(' | ');
    return [`${hit ? 'A cascade from' : 'Missed'} ${code} at ${file}:${line + below}. ${told}`];
  });
  return { planted: chosen.length, failures };
}
