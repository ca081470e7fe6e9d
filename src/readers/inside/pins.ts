import { memoize } from '../../model/collections.ts';
import { compareReleases, type Release, releaseIn } from '../../model/release.ts';
import type { Source, Subject } from '../../model/subject.ts';
import { stringAt } from '../../model/value.ts';
import { programOfImage } from '../commands/wrappers.ts';
import type { Scope } from '../text/scope.ts';

const TOOL_IMAGE = /(?:kube(?:ctl|adm)[^/:]*|alpine\/k8s):v?(1\.\d+)/;
/** What the server answers for, however old the client is. */
const SENT_AS_IT_IS = /^first operand$|^filter of|^flag --raw |^flag kubectl create cronjob --schedule$/;
/** As kubeadm, Cluster API and kind write the version of a cluster. */
const CLUSTER_VERSION =
  /(?:kubernetesVersion"?: *["']?(?:v|stable-)?|\bversion"?: *["']?v(?=1\.[1-9]\d\.)|kindest\/node:v)(1\.\d+)/g;

export const oldest = (releases: readonly (Release | undefined)[]): Release | undefined =>
  releases.filter((release) => release !== undefined).sort(compareReleases)[0];

export const toolReleaseOf = (image: string): Release | undefined => TOOL_IMAGE.exec(image)?.[1];

/** A tool whose version is named stays at that version, whatever the cluster does. */
export function withTool(release: Release, by: string, scope: Scope): Scope {
  const because = `The ${by} pins ${release}, so this bites when that is updated.`;
  return scope
    .pinned({ release, by: `the ${by}` })
    .doubting({ atMost: 'warning', because, before: release }, (keys) => !keys.some((key) => SENT_AS_IT_IS.test(key)));
}

/** A component's tag is what the upgrade raises, so it holds back fixes and softens no finding. */
export function inImage(image: string, scope: Scope): Scope {
  const tool = toolReleaseOf(image);
  if (tool) return withTool(tool, 'image', scope);
  const release = programOfImage(image) && /:v?(1\.\d+)/.exec(image)?.[1];
  return release ? scope.pinned({ release, by: 'the image' }) : scope;
}

const oldestIn = memoize(({ text }: Source) => oldest([...text.matchAll(CLUSTER_VERSION)].map((match) => match[1])));

/** A template or an InitConfiguration names no version, and runs at that of a document beside it. */
export function clusterPin({ value }: Subject, source: Source | undefined): Subject['pin'] {
  const own = stringAt(value, 'spec', 'version') ?? stringAt(value, 'kubernetesVersion');
  const release = releaseIn(own) ?? (source && oldestIn(source));
  return release ? { release, by: `the Kubernetes version in this file from ${release}` } : undefined;
}
