import type { Gap } from './report.ts';

/** A gap that is about a whole file. */
export function fileGap(file: string, { reason, remedy, blocking }: Pick<Gap, 'reason' | 'remedy' | 'blocking'>): Gap {
  return { what: file, reason, remedy, blocking, location: { file } };
}

export function unreadable(file: string, reason: string): Gap {
  return fileGap(file, {
    reason,
    remedy: 'correct that, or leave it out with --exclude',
    blocking: true,
  });
}

export function templateGap(file: string, isComplete: boolean): Gap {
  return fileGap(file, {
    reason: isComplete
      ? 'it is a template, so the values that it fills in are unknown'
      : 'it is a template that generates fields or objects; only its literal lines were read',
    remedy: 'render it, and pipe the result to `seaworthy check -`',
    blocking: !isComplete,
  });
}
