import type { Step } from './change.ts';
import { isBefore, type Release } from './release.ts';

/** The release of a step that is older than the knowledge. */
export const ALWAYS: Release = '0.0';

/** Makes a history from the state in each release. A new step starts whenever status or wording differs. */
export function historyOf(releases: readonly Release[], stateAt: (release: Release) => Omit<Step, 'at'>): Step[] {
  const steps: Step[] = [];
  for (const release of releases) {
    const state = stateAt(release);
    const last = steps.at(-1);
    if (last?.status !== state.status || last.says !== state.says)
      steps.push({ at: last ? release : ALWAYS, ...state });
  }
  return steps;
}

/** The history of what works up to `last`. */
export function endingAfter(last: Release, releases: readonly Release[], step: Omit<Step, 'at'>): Step[] {
  return historyOf(releases, (release) => (isBefore(last, release) ? step : { status: 'ok' }));
}
