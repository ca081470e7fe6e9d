import { walkMappings } from '../model/select.ts';
import type { Subject } from '../model/subject.ts';
import { type Fields, isFields, listAt, type Path, valueAt } from '../model/value.ts';

const WORKLOAD: Path = ['spec', 'template'];
const CRON_JOB: Path = ['spec', 'jobTemplate', 'spec', 'template'];
const TEMPLATE_PATHS = new Map<string, Path>([
  ['Pod', []],
  ['PodTemplate', ['template']],
  ['CronJob', CRON_JOB],
  ...['Deployment', 'DaemonSet', 'StatefulSet', 'ReplicaSet', 'ReplicationController', 'Job'].map(
    (kind): [string, Path] => [kind, WORKLOAD],
  ),
]);

export const holdsPods = (kind: string): boolean => TEMPLATE_PATHS.has(kind);

/** Custom kinds keep pod templates anywhere, so they are known by their shape. */
function findByShape(value: Fields): Path[] {
  const paths: Path[] = [];
  walkMappings(value.spec, ['spec'], (child, path) => {
    const isTemplate = listAt(child, 'spec', 'containers').some(isFields);
    if (isTemplate) paths.push(path);
    return !isTemplate;
  });
  return paths;
}

/** Each pod template of an object as a subject of its own, so that a pod rule is written once. */
export function podTemplates(owner: Subject, isCustom: boolean): Subject[] {
  const builtIn = TEMPLATE_PATHS.get(owner.object.kind);
  const paths = isCustom ? findByShape(owner.value) : builtIn ? [builtIn] : [];
  return paths.flatMap((path) => {
    const value = valueAt(owner.value, ...path);
    const { object, document, partial, live } = owner;
    if (!isFields(value)) return [];
    return [{ keys: ['pod'], value, object, document, path: [...owner.path, ...path], partial, live, owner }];
  });
}
