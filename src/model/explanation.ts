import type { Release } from './release.ts';
import type { Bites, Status } from './report.ts';

export interface Explanation {
  id: string;
  title: string;
  details?: string;
  /** Oldest first. Empty when the release depends on what is found. */
  history: { since?: Release; status: Status | 'ok'; says: string }[];
  bites: Bites;
  advice: string;
  sources: string[];
}
