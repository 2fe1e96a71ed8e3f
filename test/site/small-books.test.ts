// These share one file because each test file has to have Astro compile the pages afresh.
import { describeInBrowser } from '../support/browser.ts';
import { anywhere } from './anywhere.ts';
import { nothingLost } from './nothing-lost.ts';
import { readingAndPlaying } from './reading-and-playing.ts';

describeInBrowser('reading and playing', readingAndPlaying);
describeInBrowser('nothing is lost', nothingLost);
describeInBrowser('anywhere', anywhere);
