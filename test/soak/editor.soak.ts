import { it } from 'vitest';
import { typeAtRandom } from '../editor/typing.ts';

it('the language server answers whatever is typed', () => typeAtRandom(400));
