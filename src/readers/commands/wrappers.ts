import { COMPONENTS, TOOLS } from '../../model/programs.ts';
import type { Argument } from './arguments.ts';

const PROGRAMS = [...COMPONENTS, ...TOOLS];

/** Whether text may run one of the programs, which most scripts show at a glance that they do not. */
export const MENTIONS_PROGRAM = /kube(?:ctl|adm|let|[-_](?:api|controller|scheduler|proxy)|rnetes_provider)|hyperkube/i;

/** Programs that run another: their short options that take a value, and how many operands come first. */
const WRAPPERS = new Map<string, { valued?: string; operands?: number }>(
  Object.entries({
    sudo: { valued: 'ugCpU' },
    doas: { valued: 'u' },
    env: { valued: 'uC' },
    exec: { valued: 'a' },
    command: {},
    nohup: {},
    nice: { valued: 'n' },
    time: {},
    timeout: { valued: 'sk', operands: 1 },
    watch: { valued: 'n' },
    xargs: { valued: 'IndPLsEa' },
    chroot: { operands: 1 },
    nsenter: { valued: 't' },
    ssh: { valued: 'ioplFJLRDbE', operands: 1 },
    eval: {},
    minikube: { valued: 'p' },
    microk8s: {},
    k3s: {},
    k0s: {},
    hyperkube: {},
    'go-runner': {},
    'kube-log-runner': {},
    'dumb-init': {},
    tini: {},
  }),
);

export function baseName({ text, variable }: Argument): string {
  const named = /^(?:\w+_)?(KUBECTL|KUBEADM|HELM)(?:_(?:BIN|CMD|PATH|BINARY|COMMAND|CLI|EXE))?$/i.exec(
    variable ?? '',
  )?.[1];
  return named?.toLowerCase() ?? text.text.replace(/^.*\/|^microk8s\.|\.exe$/g, '');
}

/** The program that an image runs if it is given no command. */
export function programOfImage(image: string): string | undefined {
  const name = image.replace(/[:@][^/]*$|.*\//g, '').replace(/-(?:amd64|arm64|arm|ppc64le|s390x)$/, '');
  return [...PROGRAMS, 'hyperkube'].find((program) => name === program || name === `k8s-${program}`);
}

export interface Unwrapped {
  /** Starts with the program. */
  words: Argument[];
  /** The last wrapper. */
  through?: string;
}

/** Passes over `sudo`, `timeout 30` and the like. A function with `retry` in its name is taken for one too. */
export function unwrap(all: readonly Argument[]): Unwrapped {
  const words = [...all];
  const text = (): string => words[0]?.text.text ?? '';
  let through: string | undefined;
  while (words[0]) {
    const name = baseName(words[0]);
    const isRetry = /retry/i.test(name) || /^SUDO(?:_CMD)?$/i.test(words[0].variable ?? '');
    const wrapper = WRAPPERS.get(name) ?? (isRetry ? {} : undefined);
    if (!wrapper || (name === 'command' && /^-[vV]$/.test(words[1]?.text.text ?? ''))) break;
    through = name;
    words.shift();
    while (/^-|^\w+=/.test(text()) || (isRetry && /^\d+\w?$/.test(text()))) {
      words.splice(0, /^-\w$/.test(text()) && wrapper.valued?.includes(text().slice(1)) ? 2 : 1);
    }
    words.splice(0, wrapper.operands ?? 0);
    if (text() === '--') words.shift();
  }
  // minikube ends its own flags after the program's name.
  if (through === 'minikube' && words[1]?.text.text === '--') words.splice(1, 1);
  return { words, through };
}

export function programOf({ words: [first], through }: Unwrapped): string | undefined {
  const name = first ? baseName(first) : '';
  return PROGRAMS.find((program) => name === program || (through === 'hyperkube' && `kube-${name}` === program));
}
