export { type CheckOptions, check } from './api/check.ts';
export { type Explanation, explain } from './api/explain.ts';
export { type FixOptions, fix } from './api/fix.ts';
export { UsageError } from './model/errors.ts';
export type { AppliedFix, Finding, FixReport, Gap, Report } from './model/report.ts';
