import type { Gap } from './report.ts';

export function unreadable(file: string, reason: string): Gap {
  return {
    what: file,
    reason,
    remedy: 'correct that, or leave it out with --exclude',
    blocking: true,
    location: { file },
  };
}

export function templateGap(file: string, isComplete: boolean): Gap {
  return {
    what: file,
    reason: isComplete
      ? 'it is a template, so the values that it fills in are unknown'
      : 'it is a template that generates fields or objects; only its literal lines were read',
    remedy: 'render it, and pipe the result to `seaworthy check -`',
    blocking: !isComplete,
    location: { file },
  };
}
