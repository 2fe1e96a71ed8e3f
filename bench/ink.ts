// Run as a process of its own: compiles an ink story, and if given a number of seconds, plays it at random for that long.
import { readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { join, resolve } from 'node:path';
import { Random } from '../engine/random.ts';
import { rateOf } from './rate.ts';

/** As much of inkjs as is used here. It is not installed with the project, so its own types are out of reach. */
interface Ink {
  Compiler: new (source: string, options: unknown) => { Compile(): Story };
  CompilerOptions: new (...options: unknown[]) => unknown;
}

interface Story {
  currentChoices: unknown[];
  ContinueMaximally(): string;
  ChooseChoiceIndex(index: number): void;
  ResetState(): void;
}

const { Compiler, CompilerOptions }: Ink = createRequire(resolve('bench/package.json'))('inkjs/full');
const [folder = '.', seconds] = process.argv.slice(2);
const read = (name: string): string => readFileSync(join(folder, name), 'utf8');
const files = { ResolveInkFilename: (name: string) => name, LoadInkFileContents: read };
const story = new Compiler(read('main.ink'), new CompilerOptions('main.ink', [], false, null, files)).Compile();

if (seconds) {
  const random = new Random('bench');
  const play = (): void => {
    story.ResetState();
    for (story.ContinueMaximally(); story.currentChoices.length > 0; story.ContinueMaximally()) {
      story.ChooseChoiceIndex(random.between(0, story.currentChoices.length - 1));
    }
  };
  console.log(rateOf(play, Number(seconds)));
}
