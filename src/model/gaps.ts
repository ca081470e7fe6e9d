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
