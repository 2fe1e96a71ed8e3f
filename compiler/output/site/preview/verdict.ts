import type { PreviewStatus } from '../../../../schema/preview.ts';
import { counted } from '../../../core/diagnostics/pretty.ts';

/** What the terminal shows after each change. */
export const verdictOn = ({ errors, warnings }: PreviewStatus, lead = ''): string =>
  [...errors, `${lead}${counted(errors.length, 'error')}, ${counted(warnings.length, 'warning')}`].join('\n\n');
