import { strandedGrants, strandedHistory, strandedMatches } from '../../kubernetes/grants.ts';
import { versionOf } from '../../model/catalog.ts';
import type { Hit, Rule } from '../../model/change.ts';
import { memoize } from '../../model/collections.ts';
import type { GoFile, GoModule, GoSource } from '../../model/go.ts';
import type { Span } from '../../model/subject.ts';
import { code, enumerate } from '../../model/words.ts';

interface Marker {
  file: GoFile;
  type: string;
  span: Span;
  /** The marker as the rule that controller-gen makes of it. */
  rule: Record<'apiGroups' | 'apiVersions' | 'resources' | 'webhookVersions', string[]>;
}

function markersIn(file: GoFile): Marker[] {
  return [...file.text.matchAll(/\/\/ ?\+kubebuilder:(rbac|webhook):.*\S/g)].flatMap(
    ({ 0: text, 1: type = '', index }): Marker[] => {
      if (file.text.slice(file.text.lastIndexOf('\n', index) + 1, index).trim() !== '') return [];
      if (file.nodeAt(index)?.type === 'raw_string_literal') return [];
      const list = (name: string): string[] => {
        const value = new RegExp(`[:,] ?${name}=(\\{[^}]*\\}|[^,]*)`).exec(text)?.[1];
        return value?.replace(/[{}"\s]/g, '').split(/[;,]/) ?? [];
      };
      const apiGroups = list('groups').map((group) => (group === 'core' ? '' : group));
      const rule = {
        apiGroups,
        apiVersions: list('versions'),
        resources: list('resources'),
        webhookVersions: list('webhookVersions'),
      };
      return [{ file, type, span: [index, index + text.length], rule }];
    },
  );
}

const markersOf = memoize((module: GoModule) => module.files.flatMap(markersIn));

/** `+kubebuilder:rbac` for a resource only in a group that no longer has it. All markers of a module make one role. */
export const rbacMarker: Rule<undefined, GoSource> = ({ value: { file, module } }, _, context) => {
  const all = markersOf(module).filter(({ type }) => type === 'rbac');
  return all
    .filter((marker) => marker.file === file)
    .flatMap(({ span, rule }) =>
      strandedGrants(
        rule,
        all.map((other) => other.rule),
        context.catalog,
        context.target,
      ).flatMap((stranded): Hit[] => {
        const { resources, old, successor } = stranded;
        if (successor?.kind === 'PodSecurityPolicy') return [];
        const what = `a marker for ${enumerate(resources.map(code))} in ${code(old.group)}`;
        const base = { path: [], span, what, history: strandedHistory(stranded, context.catalog, 'grants nothing') };
        if (!successor)
          return [{ ...base, atMost: 'info', advice: 'No API has this resource any more, so the marker can go.' }];
        const advice = `Grant the same in ${code(successor.group)}, and generate the role again.`;
        return [
          {
            ...base,
            atMost: 'warning',
            advice,
            suggestion: { groups: successor.group, resources: resources.join(';') },
          },
        ];
      }),
    );
};

/** `+kubebuilder:webhook` that matches only unserved versions, or is written for an unserved configuration. */
export const webhookMarker: Rule<undefined, GoSource> = ({ value: { file, module } }, _, context) =>
  markersOf(module)
    .filter((marker) => marker.file === file && marker.type === 'webhook')
    .flatMap(({ span, rule }): Hit[] => {
      const { catalog, target } = context;
      const matches = strandedMatches(rule, [rule], catalog, target).map((stranded): Hit => {
        const { resources, old, successor = old } = stranded;
        return {
          path: [],
          span,
          what: `a webhook for ${enumerate(resources.map(code))} in ${code(old.apiVersion)}`,
          history: strandedHistory(stranded, context.catalog, 'matches no request'),
          advice: `Once the handler understands it, write ${code(`groups=${successor.group},versions=${versionOf(successor.apiVersion)}`)}.`,
        };
      });
      const beta = catalog.api('admissionregistration.k8s.io/v1beta1', 'ValidatingWebhookConfiguration');
      const at = catalog.releases[catalog.releases.indexOf(beta?.servedByDefault.at(-1) ?? '') + 1];
      if (String(rule.webhookVersions) !== 'v1beta1' || !at) return matches;
      const advice = 'Write `webhookVersions=v1`, with `sideEffects` and `admissionReviewVersions`.';
      const says = 'makes a configuration that is not served';
      return [
        ...matches,
        {
          path: [],
          span,
          what: '`webhookVersions=v1beta1`',
          history: [{ at, status: 'absent', says }],
          advice,
          bites: 'build',
        },
      ];
    });
