import { fileGap } from '../model/gaps.ts';
import type { Reader } from '../model/subject.ts';

interface Deployer {
  name: RegExp;
  /** What the file must hold to be about Kubernetes. */
  holds?: RegExp;
  reason: string;
  remedy: string;
}

const PIPE = '| seaworthy check -`';

const DEPLOYERS: readonly Deployer[] = [
  {
    name: /(?:^|\/)helmfile(?:\.d\/[^/]+|[^/]*)\.(?:ya?ml|gotmpl)$/,
    reason: 'it is a helmfile, and the charts that it deploys were not rendered',
    remedy: `render them: \`helmfile template ${PIPE}`,
  },
  {
    name: /\.(?:tf|tofu|tf\.json)$/,
    holds: /"(?:kubernetes_\w+|helm_release|kubectl_manifest|kustomization_resource)"/,
    reason: 'it is Terraform that deploys to Kubernetes, which cannot be read',
    remedy: `check what it made: \`kubectl get KIND -o yaml ${PIPE}`,
  },
  {
    name: /\.(?:jsonnet|cue)$/,
    holds: /apiVersion|k\.libsonnet|k8s\.io|kube-prometheus/,
    reason: 'it is a program that generates manifests, and was not run',
    remedy: `run it, and pipe its output: \`... ${PIPE}`,
  },
];

/** Files that deploy objects which are not written out in them. They are named, so that they never pass as clean. */
export const deployers: Reader = {
  claims: (name) => DEPLOYERS.some((deployer) => deployer.name.test(name)),
  *read({ name, text }) {
    const found = DEPLOYERS.find((deployer) => deployer.name.test(name) && (deployer.holds?.test(text) ?? true));
    if (!found) return;
    const { reason, remedy } = found;
    yield { subjects: [], gaps: [fileGap(name, { reason, remedy, blocking: false })] };
  },
};
