import type { Driver } from '../../../engine/run.ts';
import { analyse, type Compilation, compilationOf } from '../../core/compile.ts';
import type { BookFiles } from '../../core/source/layout.ts';
import { sortSources } from '../../core/source/sources.ts';
import { journalText } from '../../output/text/journal.ts';
import { judge } from './judge.ts';
import { playScenario } from './play.ts';
import { prepareScenarios } from './prepare.ts';

export interface ScenarioResult {
  name: string;
  file: string;
  line: number;
  /** Empty if it passed. */
  faults: string[];
  journal: string;
}

export interface ScenarioOptions {
  /** Runs only those whose file or name contains this. */
  only?: string | undefined;
  /** Hears of each section entered and each row rolled. */
  watcher?: Pick<Driver, 'entered' | 'landed'>;
}

/** If the book or a scenario has errors, there is no graph and nothing is run. */
export function runScenarios(
  files: BookFiles,
  { only = '', watcher }: ScenarioOptions = {},
): Compilation & { results: ScenarioResult[] } {
  const book = analyse(files);
  const scenarios = compilationOf(book).graph ? prepareScenarios(sortSources(files).scenarios, book) : [];
  book.symbols.diagnostics.runDeferred();
  const compilation = compilationOf(book);
  if (!compilation.graph) return { ...compilation, results: [] };
  // A scenario may try a part of a library that the story does not use.
  const graph = book.wholeGraph ?? book.graph;
  const wanted = scenarios.filter(({ file, name }) => `${file} ${name}`.toLowerCase().includes(only.toLowerCase()));
  const results = wanted.map((scenario): ScenarioResult => {
    const played = playScenario(graph, scenario, watcher);
    const journal = journalText(played.journal, graph);
    return {
      name: scenario.name,
      file: scenario.file,
      line: scenario.line,
      faults: judge(scenario, played, journal),
      journal,
    };
  });
  return { ...compilation, results };
}
