import type { Rule } from '../model/change.ts';
import { admissionRule, bootstrapRole, missingGrant, rbacRule } from './access-rules.ts';
import { apiVersion, productVersion, unknownApi } from './api-version.ts';
import { kubeconfigLabel } from './cluster-api.ts';
import { crdForm } from './crd-form.ts';
import { crdPruning, hiddenPruning, storedVersion } from './crd-pruning.ts';
import { customResource } from './custom-resource.ts';
import { fieldMissing } from './field-missing.ts';
import { fieldSet } from './field-set.ts';
import { fields, repeatedKey } from './fields.ts';
import { clashingPreStop } from './fission.ts';
import { GO_RULES } from './go/index.ts';
import { ipAddress } from './ip-address.ts';
import { kindReference, scaleTargetGroup } from './kind-reference.ts';
import { kmsProvider } from './kms-provider.ts';
import { malformed } from './malformed.ts';
import { metric, metricLabel } from './metrics.ts';
import { nodeLabel } from './node-label.ts';
import { cgroupVersion, dockerRuntime, kubeletSkew, proxySkew } from './nodes.ts';
import { bundleAccounts, ownedCrds, prunedExamples, serverRequirement, unmetRequirements } from './olm.ts';
import { adminAck, catalogVersions, maxOpenShiftVersion } from './openshift.ts';
import { chartRange, staleTarget } from './packaging.ts';
import { execProbeTimeout, hostPortDefault, probeHost, staticPodReference } from './pod-behaviour.ts';
import { profileAnnotation } from './profile-annotation.ts';
import { gate, runtimeConfig, unknownTerm } from './programs.ts';
import { apiPath, kubectlResource } from './requests.ts';
import { blockedBudget, deadWebhook } from './roll-out.ts';
import { serverRemark } from './server.ts';
import { shape } from './shape.ts';
import { installedSupport, skippedReleases, targetSupport, versionRange } from './support.ts';
import { execWithoutDashes, term } from './term.ts';
import { toleration } from './toleration.ts';
import { exceeds, falseCondition } from './values.ts';
import { volumePlugin } from './volume-plugin.ts';

/** By the name that knowledge files give under `rule`. */
export const RULES: Readonly<Record<string, Rule<never, never>>> = {
  ...GO_RULES,
  'admin-ack': adminAck,
  'admission-rule': admissionRule,
  'api-path': apiPath,
  'api-version': apiVersion,
  'blocked-budget': blockedBudget,
  'bootstrap-role': bootstrapRole,
  'bundle-accounts': bundleAccounts,
  'catalog-versions': catalogVersions,
  'cgroup-version': cgroupVersion,
  'chart-range': chartRange,
  'clashing-pre-stop': clashingPreStop,
  'crd-form': crdForm,
  'crd-pruning': crdPruning,
  'custom-resource': customResource,
  'dead-webhook': deadWebhook,
  'docker-runtime': dockerRuntime,
  exceeds,
  'exec-probe-timeout': execProbeTimeout,
  'exec-without-dashes': execWithoutDashes,
  'false-condition': falseCondition,
  'field-missing': fieldMissing,
  'field-set': fieldSet,
  fields,
  gate,
  'hidden-pruning': hiddenPruning,
  'host-port-default': hostPortDefault,
  'installed-support': installedSupport,
  'ip-address': ipAddress,
  'kind-reference': kindReference,
  'kms-provider': kmsProvider,
  'kubeconfig-label': kubeconfigLabel,
  'kubectl-resource': kubectlResource,
  'kubelet-skew': kubeletSkew,
  malformed,
  'max-openshift-version': maxOpenShiftVersion,
  metric,
  'metric-label': metricLabel,
  'missing-grant': missingGrant,
  'node-label': nodeLabel,
  'owned-crds': ownedCrds,
  'probe-host': probeHost,
  'product-version': productVersion,
  'profile-annotation': profileAnnotation,
  'proxy-skew': proxySkew,
  'pruned-examples': prunedExamples,
  'rbac-rule': rbacRule,
  'repeated-key': repeatedKey,
  'runtime-config': runtimeConfig,
  'scale-target-group': scaleTargetGroup,
  'server-requirement': serverRequirement,
  shape,
  'skipped-releases': skippedReleases,
  'server-remark': serverRemark,
  'stale-target': staleTarget,
  'static-pod-reference': staticPodReference,
  'stored-version': storedVersion,
  'target-support': targetSupport,
  term,
  toleration,
  'unknown-api': unknownApi,
  'unknown-term': unknownTerm,
  'unmet-requirements': unmetRequirements,
  'version-range': versionRange,
  'volume-plugin': volumePlugin,
};
