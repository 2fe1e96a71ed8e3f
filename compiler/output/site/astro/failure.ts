import { Failure } from '../../../host/failure.ts';

/** One with no stack trace, which Astro would print under the message. */
export const failure = (message: string): Failure => Object.assign(new Failure(message), { stack: '' });
