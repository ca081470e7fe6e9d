import { autoscaler } from './autoscaler.ts';
import { certificateRequest } from './certificate-request.ts';
import type { Conversion } from './conversion.ts';
import { customResourceDefinition } from './crd.ts';
import { resourceClaim, resourceSlice } from './devices.ts';
import { endpointSlice } from './endpoint-slice.ts';
import { ingress } from './ingress.ts';
import {
  accessReview,
  disruptionBudget,
  event,
  policyBinding,
  priorityLevel,
  roleBinding,
  runtimeClass,
} from './small-kinds.ts';
import { webhooks } from './webhooks.ts';
import { workload } from './workloads.ts';

/** By kind. A kind that is not here has the same fields and defaults in all its versions. */
export const CONVERSIONS: Readonly<Record<string, Conversion>> = {
  CertificateSigningRequest: certificateRequest,
  ClusterRoleBinding: roleBinding,
  CustomResourceDefinition: customResourceDefinition,
  DaemonSet: workload('DaemonSet'),
  Deployment: workload('Deployment'),
  EndpointSlice: endpointSlice,
  Event: event,
  HorizontalPodAutoscaler: autoscaler,
  Ingress: ingress,
  LocalSubjectAccessReview: accessReview,
  MutatingWebhookConfiguration: webhooks,
  PodDisruptionBudget: disruptionBudget,
  PriorityLevelConfiguration: priorityLevel,
  ReplicaSet: workload('ReplicaSet'),
  ResourceClaim: resourceClaim,
  ResourceClaimTemplate: resourceClaim,
  ResourceSlice: resourceSlice,
  RoleBinding: roleBinding,
  RuntimeClass: runtimeClass,
  StatefulSet: workload('StatefulSet'),
  SubjectAccessReview: accessReview,
  ValidatingAdmissionPolicyBinding: policyBinding,
  ValidatingWebhookConfiguration: webhooks,
};
