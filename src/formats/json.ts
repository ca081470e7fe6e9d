import { visible } from './terminal.ts';

export function json(value: unknown): string {
  // JSON leaves these characters as they are, and a terminal would act on them. Their escapes are valid JSON.
  return `${JSON.stringify(value, null, 2).replace(/[\x7f-\x9f\u2028-\u202e\u2066-\u2069]/g, visible)}\n`;
}
