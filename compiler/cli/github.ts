import { join, relative } from 'node:path';
import type { Diagnostic } from '../core/diagnostics/diagnostics.ts';
import { withoutControls } from '../core/diagnostics/pretty.ts';

// These are the escapes of GitHub's workflow commands. With them, an author's text cannot begin a command of its own.
const inMessage = (text: string): string => withoutControls(text).replaceAll('%', '%25').replaceAll('\n', '%0A');
const inProperty = (text: string): string => inMessage(text).replaceAll(':', '%3A').replaceAll(',', '%2C');

/**
 * A line that GitHub Actions shows beside the source. It needs the file's path from the root of the repository.
 * Only ten errors and ten warnings are shown there, and the log has only the message, so that names the place too.
 */
export function annotation(diagnostic: Diagnostic, folder: string): string {
  const { severity, file, line, column, length, code, message, hint } = diagnostic;
  const path = relative(process.env.GITHUB_WORKSPACE ?? '.', join(folder, file));
  const inside = (path.startsWith('..') ? relative('.', join(folder, file)) : path).replaceAll('\\', '/');
  const place = `file=${inProperty(inside)},line=${line},col=${column},endColumn=${column + length - 1}`;
  return `::${severity} ${place},title=${code}::${inMessage(`${inside}:${line}:${column}: ${message}\n${hint}`)}`;
}
