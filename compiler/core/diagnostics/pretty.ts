import colors from 'picocolors';
import type { Diagnostic } from './diagnostics.ts';

const WIDTH = 110;

/** An author's text must not steer the terminal. */
export const withoutControls = (text: string): string => text.replace(/[^\P{Cc}\n]/gu, ' ');

export const counted = (count: number, noun: string): string => `${count} ${noun}${count === 1 ? '' : 's'}`;

export function pretty(diagnostic: Diagnostic): string {
  const { file, line, severity, code, message, hint } = diagnostic;
  // An accent that was saved apart from its letter takes no room of its own.
  const shownTo = (end?: number): string => diagnostic.source.slice(0, end).normalize();
  const source = shownTo();
  const column = shownTo(diagnostic.column - 1).length + 1;
  const length = Math.max(1, shownTo(diagnostic.column - 1 + diagnostic.length).length - column + 1);
  const paint = severity === 'error' ? colors.red : colors.yellow;
  const from = column + length > WIDTH ? Math.max(0, column - WIDTH / 2) : 0;
  const shown = `${from > 0 ? '…' : ''}${source.slice(from, from + WIDTH)}${source.length > from + WIDTH ? '…' : ''}`;
  const indent = ' '.repeat(column - 1 - from + (from > 0 ? 1 : 0));
  const gutter = ' '.repeat(String(line).length);
  return [
    `${colors.bold(`${withoutControls(file)}:${line}:${diagnostic.column}`)}  ${paint(severity)}  ${code}`,
    withoutControls(message),
    '',
    `  ${colors.dim(`${line} |`)} ${withoutControls(shown)}`,
    `  ${colors.dim(`${gutter} |`)} ${indent}${paint('^'.repeat(Math.min(length, from + WIDTH - column + 1)))}`,
    withoutControls(hint),
  ].join('\n');
}
