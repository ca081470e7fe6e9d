import { releaseIn } from '../../model/release.ts';
import { childrenOf, listAt, type Path, stringAt, valueAt } from '../../model/value.ts';
import type { Scope } from '../text/scope.ts';
import { inImage, oldest, toolReleaseOf, withTool } from './pins.ts';

/** Where GitLab, GitHub, CircleCI and Tekton name the image of a step, a job or a whole file. */
const IMAGE_PATHS: readonly Path[] = [
  ['image'],
  ['image', 'name'],
  ['container'],
  ['container', 'image'],
  ['docker', 0, 'image'],
  ['stepTemplate', 'image'],
  ['default', 'image'],
  ['default', 'image', 'name'],
];

/** Of the jobs that a GitLab job `extends`, the last wins. */
function imageOf(holder: unknown, root: unknown, seen = new Set<unknown>()): string | undefined {
  if (seen.has(holder)) return undefined;
  seen.add(holder);
  const parents = [valueAt(holder, 'extends') ?? []].flat().reverse();
  return (
    IMAGE_PATHS.map((path) => stringAt(holder, ...path)).find(Boolean) ??
    parents.map((name) => imageOf(valueAt(root, String(name)), root, seen)).find(Boolean)
  );
}

/** The last step before this one that installs kubectl. */
function installerBefore(root: unknown, path: Path): unknown {
  const at = path.lastIndexOf('steps');
  const earlier = at < 0 ? [] : listAt(root, ...path.slice(0, at + 1)).slice(0, Number(path[at + 1]));
  return earlier.findLast((step) => /^azure\/setup-kubectl@/i.test(stringAt(step, 'uses') ?? ''));
}

/** The scope of the script at `path` in a CI file, with the version of kubectl that runs it. */
export function onRunner(root: unknown, path: Path, scope: Scope): Scope {
  const installer = installerBefore(root, path);
  if (installer) {
    const release = releaseIn(stringAt(installer, 'with', 'version'));
    return release ? withTool(release, 'setup-kubectl step', scope) : scope;
  }
  const images = path.map((_, depth) => imageOf(valueAt(root, ...path.slice(0, depth)), root));
  const own = inImage(images.findLast(Boolean) ?? '', scope);
  if (!String(path[0]).startsWith('.')) return own;
  // Any job may take over a hidden one's script, and run it in its own image.
  const jobs = [root, ...childrenOf(root).map(([, job]) => job)];
  const release = oldest(jobs.map((job) => toolReleaseOf(imageOf(job, root) ?? '')));
  return release ? own.pinned({ release, by: 'the images of the jobs' }) : own;
}
