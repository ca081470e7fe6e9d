import type { Rule } from '../model/change.ts';
import { admissionRule, bootstrapRole, rbacRule } from './access-rules.ts';
import { apiVersion, unknownApi } from './api-version.ts';
import { crdForm } from './crd-form.ts';
import { crdPruning } from './crd-pruning.ts';
import { fieldMissing } from './field-missing.ts';
import { fieldSet } from './field-set.ts';
import { fields, repeatedKey } from './fields.ts';
import { ipAddress } from './ip-address.ts';
import { kindReference, scaleTargetGroup } from './kind-reference.ts';
import { nodeLabel } from './node-label.ts';
import { chartRange, staleTarget } from './packaging.ts';
import { execProbeTimeout, hostPortDefault, probeHost, staticPodReference } from './pod-behaviour.ts';
import { profileAnnotation } from './profile-annotation.ts';
import { toleration } from './toleration.ts';
import { volumePlugin } from './volume-plugin.ts';

/** By the name that knowledge files give under `rule`. */
export const RULES: Readonly<Record<string, Rule<never, never>>> = {
  'admission-rule': admissionRule,
  'api-version': apiVersion,
  'bootstrap-role': bootstrapRole,
  'chart-range': chartRange,
  'crd-form': crdForm,
  'crd-pruning': crdPruning,
  'exec-probe-timeout': execProbeTimeout,
  'field-missing': fieldMissing,
  'field-set': fieldSet,
  fields,
  'host-port-default': hostPortDefault,
  'ip-address': ipAddress,
  'kind-reference': kindReference,
  'node-label': nodeLabel,
  'probe-host': probeHost,
  'profile-annotation': profileAnnotation,
  'rbac-rule': rbacRule,
  'repeated-key': repeatedKey,
  'scale-target-group': scaleTargetGroup,
  'stale-target': staleTarget,
  'static-pod-reference': staticPodReference,
  toleration,
  'unknown-api': unknownApi,
  'volume-plugin': volumePlugin,
};
