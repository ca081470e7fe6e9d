import type { Fix } from '../model/change.ts';
import { type Fields, fieldsAt, isEmpty, listAt, stringAt, valueAt } from '../model/value.ts';
import { code, enumerate } from '../model/words.ts';

type Level = 'privileged' | 'baseline' | 'restricted';

// The controls of each level: kubernetes/pod-security-admission, folder `policy`.
const BASELINE_CAPABILITIES =
  'AUDIT_WRITE CHOWN DAC_OVERRIDE FOWNER FSETID KILL MKNOD NET_BIND_SERVICE SETFCAP SETGID SETPCAP SETUID SYS_CHROOT'.split(
    ' ',
  );
const RESTRICTED_VOLUMES =
  'configMap csi downwardAPI emptyDir ephemeral persistentVolumeClaim projected secret none'.split(' ');
const SECCOMP = 'seccomp.security.alpha.kubernetes.io';
const APPARMOR = 'apparmor.security.beta.kubernetes.io';

interface Control {
  field: string;
  /** The least strict level that has this control. */
  level: Exclude<Level, 'privileged'>;
  /** Whether the policy has it too. */
  holds: boolean;
}

function controls(spec: Fields, annotations: Fields): Control[] {
  const within = (field: string, allowed: string[]): boolean =>
    listAt(spec, field).every((item) => allowed.includes(String(item)));
  const confines = (prefix: string): boolean =>
    !/\*|unconfined/.test(stringAt(annotations, `${prefix}/allowedProfileNames`) ?? '');
  const userRule = valueAt(spec, 'runAsUser', 'rule');
  const excludesRoot =
    userRule === 'MustRunAs' && listAt(spec, 'runAsUser', 'ranges').every((range) => Number(valueAt(range, 'min')) > 0);
  const baseline: Record<string, boolean> = {
    ...Object.fromEntries(['privileged', 'hostNetwork', 'hostPID', 'hostIPC'].map((field) => [field, !spec[field]])),
    hostPorts: listAt(spec, 'hostPorts').every((range) => !valueAt(range, 'max')),
    volumes: !listAt(spec, 'volumes').some((type) => type === 'hostPath' || type === '*'),
    allowedCapabilities:
      within('allowedCapabilities', BASELINE_CAPABILITIES) && within('defaultAddCapabilities', BASELINE_CAPABILITIES),
    allowedProcMountTypes: within('allowedProcMountTypes', ['Default']),
    allowedUnsafeSysctls: isEmpty(spec.allowedUnsafeSysctls),
    [`${SECCOMP}/allowedProfileNames`]: confines(SECCOMP),
    [`${APPARMOR}/allowedProfileNames`]: confines(APPARMOR),
  };
  const restricted: Record<string, boolean> = {
    volumes: within('volumes', RESTRICTED_VOLUMES),
    allowPrivilegeEscalation: spec.allowPrivilegeEscalation === false,
    runAsUser: userRule === 'MustRunAsNonRoot' || excludesRoot,
    requiredDropCapabilities: listAt(spec, 'requiredDropCapabilities').some(
      (name) => String(name).toUpperCase() === 'ALL',
    ),
    allowedCapabilities:
      within('allowedCapabilities', ['NET_BIND_SERVICE']) && within('defaultAddCapabilities', ['NET_BIND_SERVICE']),
  };
  return [
    ...Object.entries(baseline).map(([field, holds]): Control => ({ field, holds, level: 'baseline' })),
    ...Object.entries(restricted).map(([field, holds]): Control => ({ field, holds, level: 'restricted' })),
  ];
}

const STRATEGIES = ['runAsUser', 'runAsGroup', 'fsGroup', 'supplementalGroups', 'seLinux'];

/** The policy's rules that no level has. */
function rulesOfNoLevel(spec: Fields, level: Level): string[] {
  const lists = ['allowedHostPaths', 'allowedFlexVolumes', 'allowedCSIDrivers', 'forbiddenSysctls', 'runtimeClass'];
  return [
    ...STRATEGIES.filter((field) => /^M(?:ust|ay)RunAs$/.test(stringAt(spec, field, 'rule') ?? '')),
    ...[...lists, ...(level === 'restricted' ? [] : ['requiredDropCapabilities'])].filter(
      (field) => !isEmpty(spec[field]),
    ),
    ...(spec.readOnlyRootFilesystem ? ['readOnlyRootFilesystem'] : []),
  ];
}

/** The settings that made the policy change pods. Pod Security only ever admits or refuses. */
function mutations(spec: Fields, annotations: Fields): string[] {
  return [
    ...STRATEGIES.filter((field) => stringAt(spec, field, 'rule')?.startsWith('MustRunAs')),
    ...['defaultAddCapabilities', 'requiredDropCapabilities', 'defaultAllowPrivilegeEscalation'].filter(
      (field) => !isEmpty(spec[field]),
    ),
    ...(spec.allowPrivilegeEscalation === false ? ['allowPrivilegeEscalation'] : []),
    ...(spec.readOnlyRootFilesystem ? ['readOnlyRootFilesystem'] : []),
    ...(valueAt(spec, 'runtimeClass', 'defaultRuntimeClassName') ? ['runtimeClass'] : []),
    ...[SECCOMP, APPARMOR].map((prefix) => `${prefix}/defaultProfileName`).filter((key) => annotations[key]),
  ];
}

/** A PodSecurityPolicy has no successor, so this names the nearest Pod Security level and what would be given up. */
export function podSecurityAdvice(policy: Fields): Fix {
  const [spec, annotations] = [fieldsAt(policy, 'spec'), fieldsAt(policy, 'metadata', 'annotations')];
  const all = controls(spec, annotations);
  const broken = (level: Level): string[] =>
    all.filter((one) => one.level === level && !one.holds).map(({ field }) => field);
  const level: Level =
    broken('baseline').length > 0 ? 'privileged' : broken('restricted').length > 0 ? 'baseline' : 'restricted';
  const stricter: Level = level === 'privileged' ? 'baseline' : 'restricted';
  const isLost = (one: Control): boolean =>
    one.holds &&
    level !== 'restricted' &&
    (level === 'privileged' || one.level === 'restricted') &&
    !(one.field.includes('/') && !annotations[one.field]);
  const lost = [...all.filter(isLost).map(({ field }) => field), ...rulesOfNoLevel(spec, level)];
  const names = (fields: string[]): string => enumerate([...new Set(fields)].map(code));
  const changed = mutations(spec, annotations);
  const sentences = [
    `label each namespace that uses it ${code(`pod-security.kubernetes.io/enforce=${level}`)}`,
    level === 'restricted'
      ? 'Pods must then set `seccompProfile` themselves'
      : `${code(stricter)} would refuse what it allows in ${names(broken(stricter))}`,
    lost.length > 0 && `${code(level)} does not enforce its ${names(lost)}`,
    changed.length > 0 && `Nothing will fill in pods as it did for ${names(changed)}, so set those in each pod`,
    'The policy is never deleted for you',
  ];
  return {
    title: `replace it with the Pod Security level ${code(level)}`,
    applicability: 'manual',
    edits: [],
    caveat: sentences.filter(Boolean).join('. '),
  };
}
