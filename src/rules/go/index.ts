import type { Rule } from '../../model/change.ts';

export const GO_RULES: Readonly<Record<string, Rule<never, never>>> = {};
