import type { Hit, Rule, RuleContext } from '../model/change.ts';
import { historyOf } from '../model/history.ts';
import { isBefore, minorsApart, type Release, releaseIn } from '../model/release.ts';
import { select } from '../model/select.ts';
import { type Path, stringAt } from '../model/value.ts';
import { code } from '../model/words.ts';

const INFO: Path = ['status', 'nodeInfo'];

function skew(program: string, path: Path, version: Release | undefined, { catalog, from }: RuleContext): Hit[] {
  if (!version) return [];
  const allowed = isBefore(version, '1.25') ? 2 : 3;
  const says = `is more than ${allowed} releases behind the API server`;
  const history = historyOf(catalog.releases, (release) =>
    minorsApart(version, release) > allowed ? { status: 'rejected', says } : { status: 'ok' },
  );
  const hit: Hit = { path, part: 'value', what: `${program} ${version}`, history };
  // One that is up to date today has only to move along with a long upgrade.
  return [isBefore(version, from) ? hit : { ...hit, atMost: 'warning', advice: 'Upgrade it along the way.' }];
}

export const kubeletSkew: Rule = ({ value }, _, context) => {
  const path = [...INFO, 'kubeletVersion'];
  return skew('kubelet', path, releaseIn(stringAt(value, ...path)), context);
};

/** A Node's own `kubeProxyVersion` only repeats the kubelet's, so the image is asked. */
export const proxySkew: Rule = ({ value, live, owner }, _, context) =>
  live || owner?.value.status
    ? select(value, 'spec.containers.*.image').flatMap(({ path, value: image }) =>
        skew('kube-proxy', path, releaseIn(/(?:^|\/)kube-proxy(?:-\w+)?:(.*)/.exec(String(image))?.[1]), context),
      )
    : [];

export const dockerRuntime: Rule = ({ value }) => {
  const path = [...INFO, 'containerRuntimeVersion'];
  const socket = stringAt(value, 'metadata', 'annotations', 'kubeadm.alpha.kubernetes.io/cri-socket') ?? '';
  const kubelet = releaseIn(stringAt(value, ...INFO, 'kubeletVersion'));
  const hasShim = socket.includes('cri-dockerd') || (kubelet !== undefined && !isBefore(kubelet, '1.24'));
  if (hasShim || !stringAt(value, ...path)?.startsWith('docker://')) return [];
  const hit: Hit = { path, part: 'value', what: 'a node that runs its pods through Docker' };
  return [socket.includes('dockershim') ? hit : { ...hit, atMost: 'warning' }];
};

/** Systems that mount cgroup v1 unless told otherwise. */
const OLD_SYSTEM =
  /^(?:Amazon Linux 2$|(?:CentOS|Red Hat|Rocky|AlmaLinux|Oracle)\D*[78]\b|Ubuntu (?:1\d|20)\.|Debian\D*(?:9|10)\b)/;

export const cgroupVersion: Rule = ({ value }) => {
  const path = [...INFO, 'osImage'];
  const system = stringAt(value, ...path);
  if (!system || /windows/i.test(system)) return [];
  const what = `cgroup v1, which ${code(system)} uses by default,`;
  const unchecked = {
    what: "the nodes' cgroup version",
    reason: 'a Node does not show it, and the kubelet refuses v1',
    remedy: 'see that `stat -fc %T /sys/fs/cgroup` prints `cgroup2fs` on each node',
  };
  return [{ path, part: 'value', what, ...(!OLD_SYSTEM.test(system) && { unchecked }) }];
};
