import type { Location, Severity } from '../model/report.ts';

export type Tone = Severity | 'good' | 'frame' | 'strong' | 'faint';
export type Paint = (tone: Tone, text: string) => string;

const CODES: Record<Tone, string> = {
  error: '1;31',
  warning: '1;33',
  info: '1;36',
  good: '1;32',
  frame: '1;34',
  strong: '1',
  faint: '2',
};

export const plain: Paint = (_, text) => text;
export const coloured: Paint = (tone, text) => `\x1b[${CODES[tone]}m${text}\x1b[0m`;

/** Spells out control characters and bidirectional overrides, so that users' text cannot steer the terminal or start a line. */
export function visible(text: string): string {
  return text.replace(
    /[\p{Cc}\u2028\u2029\u202a-\u202e\u2066-\u2069]/gu,
    (character) => `\\u${character.charCodeAt(0).toString(16).padStart(4, '0')}`,
  );
}

export function formatLocation({ file, line, column, trail = [] }: Location): string {
  // CI runners take a line that starts with `::` or `##` as a command.
  const name = file === '-' ? '<stdin>' : visible(file).replace(/^(?=\s*(?:::|##))/, './');
  return [[name, line, column].filter((part) => part !== undefined).join(':'), ...trail.map(visible)].join(' › ');
}
