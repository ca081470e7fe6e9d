import type { Programs } from '../../model/programs.ts';

/** What it takes to tell a program's subcommands, flags and values apart. */
export type Dialect = Pick<Programs, 'releasesWith' | 'takesValue' | 'longName'>;

const HELM_VALUED =
  /--(?:set(?:-\w+)?|values|namespace|version|repo|timeout|kube-context|kubeconfig|description|output|post-renderer|username|password)$/;

export const HELM: Dialect = {
  releasesWith: (key) => (/^command helm (?:install|upgrade|template)$/.test(key) ? [] : undefined),
  takesValue: (key) => HELM_VALUED.test(key),
  longName: (_, short) => ({ '-n': 'namespace', '-f': 'values', '-o': 'output' })[short],
};

/** Any other program in a container. */
export const CONTAINER = 'container';
export const UNKNOWN: Dialect = {
  releasesWith: () => undefined,
  takesValue: (key) => key.endsWith('--feature-gates'),
  longName: () => undefined,
};
