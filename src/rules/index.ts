import type { Rule } from '../model/change.ts';
import { admissionRule, bootstrapRole, rbacRule } from './access-rules.ts';
import { apiVersion, unknownApi } from './api-version.ts';
import { crdForm } from './crd-form.ts';
import { crdPruning } from './crd-pruning.ts';
import { fieldMissing } from './field-missing.ts';
import { fieldSet } from './field-set.ts';
import { fields, repeatedKey } from './fields.ts';
import { GO_RULES } from './go/index.ts';
import { ipAddress } from './ip-address.ts';
import { kindReference, scaleTargetGroup } from './kind-reference.ts';
import { metric, metricLabel } from './metrics.ts';
import { nodeLabel } from './node-label.ts';
import { cgroupVersion, dockerRuntime, kubeletSkew, proxySkew } from './nodes.ts';
import { chartRange, staleTarget } from './packaging.ts';
import { execProbeTimeout, hostPortDefault, probeHost, staticPodReference } from './pod-behaviour.ts';
import { profileAnnotation } from './profile-annotation.ts';
import { gate, kubectlResource, runtimeConfig, unknownTerm } from './programs.ts';
import { blockedBudget, deadWebhook } from './roll-out.ts';
import { corednsRole, kmsProvider } from './settings.ts';
import { execWithoutDashes, term } from './term.ts';
import { toleration } from './toleration.ts';
import { volumePlugin } from './volume-plugin.ts';

/** By the name that knowledge files give under `rule`. */
export const RULES: Readonly<Record<string, Rule<never, never>>> = {
  ...GO_RULES,
  'admission-rule': admissionRule,
  'api-version': apiVersion,
  'blocked-budget': blockedBudget,
  'bootstrap-role': bootstrapRole,
  'cgroup-version': cgroupVersion,
  'chart-range': chartRange,
  'coredns-role': corednsRole,
  'crd-form': crdForm,
  'crd-pruning': crdPruning,
  'dead-webhook': deadWebhook,
  'docker-runtime': dockerRuntime,
  'exec-probe-timeout': execProbeTimeout,
  'exec-without-dashes': execWithoutDashes,
  'field-missing': fieldMissing,
  'field-set': fieldSet,
  fields,
  gate,
  'host-port-default': hostPortDefault,
  'ip-address': ipAddress,
  'kind-reference': kindReference,
  'kms-provider': kmsProvider,
  'kubectl-resource': kubectlResource,
  'kubelet-skew': kubeletSkew,
  metric,
  'metric-label': metricLabel,
  'node-label': nodeLabel,
  'probe-host': probeHost,
  'profile-annotation': profileAnnotation,
  'proxy-skew': proxySkew,
  'rbac-rule': rbacRule,
  'repeated-key': repeatedKey,
  'runtime-config': runtimeConfig,
  'scale-target-group': scaleTargetGroup,
  'stale-target': staleTarget,
  'static-pod-reference': staticPodReference,
  term,
  toleration,
  'unknown-api': unknownApi,
  'unknown-term': unknownTerm,
  'volume-plugin': volumePlugin,
};
