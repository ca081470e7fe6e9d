// The keys of subjects that readers and rules must spell alike.
export const HELM_RELEASE = 'helm-release';

export const PLATFORM = 'platform';

export const CRD = 'apiextensions.k8s.io/CustomResourceDefinition';

/** A CRD that `--crds` names. */
export const GIVEN_CRD = 'given-crd';

/** Starts the key of a CRD that ends in the kind which it defines. */
export const DEFINES = 'defines ';

export function useKey({ apiVersion, kind }: { apiVersion: string; kind: string }): string {
  return `use of ${apiVersion} ${kind}`;
}
