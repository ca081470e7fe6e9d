import { apiVersionOf, groupOf, versionOf } from '../../model/catalog.ts';
import { groupBy } from '../../model/collections.ts';
import type { StaleTarget } from '../../model/evidence.ts';
import type { ObjectIdentity } from '../../model/report.ts';
import { derive, NO_OBJECT, type Subject } from '../../model/subject.ts';
import { namesObject, namesVersion } from './patches.ts';
import type { Project } from './project.ts';

/**
 * The targets that would match an object, were it not for its API version. Kustomize passes over those in silence.
 * `built` are the objects as they come out, since one patch may change the version for the next.
 */
export function staleTargets(projects: readonly Project[], built: readonly ObjectIdentity[]): Subject[] {
  const uses = projects.flatMap((project) => project.patches.map((patch) => ({ patch, project })));
  const byPlace = groupBy(uses, ({ patch }) => `${patch.holder.file} ${patch.entry}`);
  return [...byPlace.values()].flatMap((same) => {
    const { holder, target } = same[0]?.patch ?? {};
    if (!holder || !target?.selector.kind || target.selector.apiVersion) return [];
    const { selector, path } = target;
    const sources = same.flatMap(({ project }) => project.objects.map(({ object }) => object));
    const named = sources.filter((object) => namesObject(selector, object));
    const [meant] = named;
    const isMatched = [...named, ...built.filter((object) => namesObject(selector, object))].some((object) =>
      namesVersion(selector, object),
    );
    // With no name, it may be for an object that a remote base brings.
    const mayBeRemote =
      !selector.name && same.some(({ project }) => project.members.some(({ skipped }) => skipped.length > 0));
    if (!meant || isMatched || mayBeRemote) return [];
    const value: StaleTarget = {
      written: apiVersionOf(selector.group, selector.version),
      meant,
      corrections: Object.entries({ group: groupOf(meant.apiVersion), version: versionOf(meant.apiVersion) }).filter(
        ([field]) => !namesVersion({ [field]: selector[field] }, meant),
      ),
    };
    return [
      derive({
        keys: ['patch-target'],
        value,
        name: 'kustomization',
        object: NO_OBJECT,
        document: holder.document,
        path,
      }),
    ];
  });
}
