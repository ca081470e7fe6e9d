import { COMPONENTS, TOOLS } from '../../model/programs.ts';
import type { Argument } from './arguments.ts';

const PROGRAMS = [...COMPONENTS, ...TOOLS];

/** Whether text may run one of the programs, which most scripts show at a glance that they do not. */
export const MENTIONS_PROGRAM =
  /kube(?:ctl|adm|let|[-_](?:api|controller|scheduler|proxy)|_admission|rnetes_provider)|hyperkube/i;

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
    flock: { valued: 'wE', operands: 1 },
    setsid: {},
    stdbuf: { valued: 'ioe' },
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

const CONTAINER_TOOL = /^(?:docker|podman|nerdctl)$/;
const CONTAINER_EXEC = { valued: 'euw', operands: 1 };
const LONG_VALUED = /^--(?:user|env|env-file|workdir)$/;

export function baseName({ text, variable, usually }: Argument): string {
  const named = /^(?:\w+_)?(KUBECTL|KUBEADM|HELM)(?:_(?:BIN|CMD|PATH|BINARY|COMMAND|CLI|EXE))?$/i.exec(
    variable ?? '',
  )?.[1];
  return named?.toLowerCase() ?? (usually ?? text.text).replace(/^.*\/|^microk8s\.|\.exe$/g, '');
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
    const isExec = CONTAINER_TOOL.test(name) && words[1]?.text.text === 'exec';
    const wrapper = isExec ? CONTAINER_EXEC : (WRAPPERS.get(name) ?? (isRetry ? {} : undefined));
    if (!wrapper || (name === 'command' && /^-[vV]$/.test(words[1]?.text.text ?? ''))) break;
    through = name;
    words.splice(0, isExec ? 2 : 1);
    while (/^-|^\w+=/.test(text()) || (isRetry && /^\d+\w?$/.test(text()))) {
      const isValued = /^-\w$/.test(text()) ? wrapper.valued?.includes(text().slice(1)) : LONG_VALUED.test(text());
      words.splice(0, isValued ? 2 : 1);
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
