import { stringAt } from '../model/value.ts';

export const APPROVAL = 'api-approved.kubernetes.io';

/** v1 refuses a CRD in one of the Kubernetes project's own groups unless it says whether the API was approved. */
export function lacksApproval(crd: unknown): boolean {
  const isProtected = /(?:^|\.)(?:k8s|kubernetes)\.io$/.test(stringAt(crd, 'spec', 'group') ?? '');
  return isProtected && !stringAt(crd, 'metadata', 'annotations', APPROVAL);
}
