export { type CallersOptions, callers } from './api/callers.ts';
export { type CheckOptions, check } from './api/check.ts';
export { type Explanation, explain } from './api/explain.ts';
export { type FixOptions, fix } from './api/fix.ts';
export { UsageError } from './model/errors.ts';
export type { AppliedFix, CallerReport, Finding, FixReport, Gap, Report } from './model/report.ts';
