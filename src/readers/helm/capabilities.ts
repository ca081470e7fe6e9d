import { availability, type Catalog } from '../../model/catalog.ts';
import { unique } from '../../model/collections.ts';
import { isBefore, type Release } from '../../model/release.ts';

/** Helm renders the deepest path first. */
export const PROBE_PATH = `templates/${'z/'.repeat(40)}seaworthy.yaml`;

/** Discovery lists the kinds of subresources too, and Helm passes them on. */
const SUBRESOURCE_KINDS: Readonly<Record<string, string[]>> = {
  Deployment: ['Scale'],
  Node: ['NodeProxyOptions'],
  Pod: ['Eviction', 'PodAttachOptions', 'PodExecOptions', 'PodPortForwardOptions', 'PodProxyOptions'],
  ReplicationController: ['Scale'],
  Service: ['ServiceProxyOptions'],
};

/** `.Capabilities.APIVersions` on a cluster of this release with no add-ons. */
export function servedVersions(catalog: Catalog, release: Release): string[] {
  const served = catalog.apis.filter((api) => availability(api, release) === 'default');
  const kinds = served.flatMap(({ apiVersion, kind }) =>
    [kind, ...(SUBRESOURCE_KINDS[kind] ?? [])].map((name) => `${apiVersion}/${name}`),
  );
  const tokens = isBefore(release, '1.20') ? [] : ['v1/TokenRequest'];
  return unique([...served.map(({ apiVersion }) => apiVersion), ...kinds, ...tokens]);
}

/**
 * `helm template` claims every API version that Helm was built with, and `--api-versions` only adds to them. This
 * template swaps `.Capabilities`, in the chart and its subcharts, for one that has only the last `count` of them.
 * It also has Helm's own parser compare the chart's `kubeVersion` with the target.
 */
export function probeTemplate(version: string, count: number, range: string): string {
  const [, major, minor, patch] = /^v(\d+)\.(\d+)\.(\d+)/.exec(version) ?? [];
  const quoted = JSON.stringify(version);
  const allows = (candidate: string): string =>
    range ? `semverCompare ${JSON.stringify(range)} ${candidate}` : 'true';
  return `{{- define "seaworthy.capabilities" }}
  {{- $_ := set .chart "Capabilities" .capabilities }}
  {{- range .chart.Subcharts }}
    {{- include "seaworthy.capabilities" (dict "chart" . "capabilities" $.capabilities) }}
  {{- end }}
{{- end }}
{{- $all := .Capabilities.APIVersions }}
{{- $version := dict "Version" ${quoted} "GitVersion" ${quoted} "String" ${quoted} "Major" "${major}" "Minor" "${minor}" }}
{{- $capabilities := dict "APIVersions" (slice $all (sub (len $all) ${count})) "KubeVersion" $version "HelmVersion" .Capabilities.HelmVersion }}
{{- include "seaworthy.capabilities" (dict "chart" . "capabilities" $capabilities) }}
{{- $some := false }}
{{- range until 40 }}{{ if ${allows(`(printf "${major}.${minor}.%d" .)`)} }}{{ $some = true }}{{ end }}{{ end }}
apiVersion: seaworthy/v1
kind: Probe
reachesSubcharts: {{ hasKey . "Subcharts" }}
allowsVersion: {{ ${allows(quoted)} }}
allowsPatch: {{ ${allows(`"${major}.${minor}.${patch}"`)} }}
allowsSomePatch: {{ $some }}
`;
}
