import type { Request } from '../request.ts';
import type { Run } from '../run.ts';
import { ownOption } from './actions.ts';
import { decide, sumsGathered } from './choices.ts';

export function pause(run: Run): Request | undefined {
  const take = (): void => void run.frame.at++;
  const onward = { option: ownOption(run, 'goOn'), usual: true, take };
  return decide(run, { prompt: [], pause: true }, [onward, ...sumsGathered(run)]);
}
