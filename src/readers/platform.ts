import type { Platform } from '../model/evidence.ts';
import { PLATFORM } from '../model/keys.ts';
import type { Release } from '../model/release.ts';
import type { Location } from '../model/report.ts';
import { derive, NO_OBJECT, type Reading } from '../model/subject.ts';
import { DetachedDocument } from './detached.ts';

/** The cluster as a whole, for what depends on versions alone. `location` is where its release was learnt. */
export function platform(release: Release | undefined, location: Location, cluster?: string): Reading {
  const value: Platform = { release };
  const object = cluster === undefined ? NO_OBJECT : { ...NO_OBJECT, cluster };
  const document = new DetachedDocument(location);
  return { subjects: [derive({ keys: [PLATFORM], value, name: 'the cluster', object, document, path: [] })], gaps: [] };
}
