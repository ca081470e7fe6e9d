import { resolve } from 'node:path';
import { Inspector } from '../engine/inspector.ts';
import type { Job } from '../engine/scan.ts';
import { FIXERS } from '../fixes/index.ts';
import { createHost } from '../host/index.ts';
import type { Knowledge } from '../knowledge/compiled.ts';
import { resolveUpgrade } from '../knowledge/upgrade.ts';
import { UsageError } from '../model/errors.ts';
import { DEFAULT_READER, READERS } from '../readers/index.ts';
import { findRoles } from '../readers/roles.ts';
import { RULES } from '../rules/index.ts';
import { loadKnowledge } from './knowledge.ts';
import type { CheckOptions } from './options.ts';

/** Wires readers, rules, fixers and knowledge together for one run. */
export function createJob(options: CheckOptions, { products, catalog }: Knowledge = loadKnowledge()): Job {
  const { paths, from = [], to = [], exclude = [], cwd = '.', stdin, onProgress } = options;
  if (!Array.isArray(paths) || paths.length === 0)
    throw new UsageError('give at least one file or folder, or `-` for standard input');
  const { upgrade, gaps } = resolveUpgrade([from].flat(), [to].flat(), products);
  return {
    paths,
    exclude,
    upgrade,
    gaps,
    catalog,
    host: createHost(resolve(cwd), stdin),
    inspector: new Inspector({ products, catalog, rules: RULES, fixers: FIXERS }, upgrade),
    readers: READERS,
    defaultReader: DEFAULT_READER,
    findRoles,
    onProgress,
  };
}
