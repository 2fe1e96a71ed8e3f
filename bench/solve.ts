// The baseline for `solve`. Usage: solve.js FIGHTS
import { chanceOfWinning, foesOf } from './duels.ts';

console.log(chanceOfWinning(foesOf(Number(process.argv[2]))));
