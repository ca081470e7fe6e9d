import { groupOf } from '../model/catalog.ts';
import type { Gap, ObjectIdentity } from '../model/report.ts';
import { subjectName } from '../model/subject.ts';
import type { Fields } from '../model/value.ts';

const RENDER_CHART = 'render the chart with its values: `helm template ... | seaworthy check -`';
const CHECK_SOURCE = 'check the repository or the rendered chart that it deploys';

/** Objects that deploy other objects, which are not in the input. */
const DEPLOYERS = new Map<string, string>([
  ['argoproj.io/Application', 'check what it deploys: `argocd app manifests NAME | seaworthy check -`'],
  ['argoproj.io/ApplicationSet', CHECK_SOURCE],
  ['helm.toolkit.fluxcd.io/HelmRelease', RENDER_CHART],
  ['helm.fluxcd.io/HelmRelease', RENDER_CHART],
  ['flux.weave.works/HelmRelease', RENDER_CHART],
  ['kustomize.toolkit.fluxcd.io/Kustomization', CHECK_SOURCE],
  ['helm.cattle.io/HelmChart', RENDER_CHART],
  ['fleet.cattle.io/GitRepo', CHECK_SOURCE],
  ['helm.crossplane.io/Release', RENDER_CHART],
  ['addons.cluster.x-k8s.io/HelmChartProxy', RENDER_CHART],
  ['kappctrl.k14s.io/App', CHECK_SOURCE],
  ['operators.coreos.com/Subscription', "check the operator's bundle"],
]);

/** What cannot be checked about an object outside the built-in API groups. None of it blocks. */
export function unreadPart(value: Fields, object: ObjectIdentity): Gap | undefined {
  const group = groupOf(object.apiVersion);
  const remedy = DEPLOYERS.get(`${group}/${object.kind}`);
  if (remedy) {
    return {
      what: subjectName(object),
      reason: 'the objects that it deploys are kept elsewhere',
      remedy,
      blocking: false,
    };
  }
  if (value.metadata || group === 'kustomize.config.k8s.io' || !group.endsWith('.k8s.io')) return undefined;
  return {
    what: `${object.apiVersion} ${object.kind}`,
    reason: "it is a program's configuration, not an API object",
    remedy: 'read the upgrade notes of the project that defines it',
    blocking: false,
  };
}
