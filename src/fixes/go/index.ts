import type { Fixer } from '../../model/change.ts';

export const GO_FIXERS: Readonly<Record<string, Fixer<never, never>>> = {};
