import { groupsOf, unique } from '../../model/collections.ts';
import type { Task, Work } from '../../model/plan.ts';
import { compareSeverities, type Finding } from '../../model/report.ts';

const PLACES = 5;

function tasksOf(findings: readonly Finding[], earliest: (finding: Finding) => number): Task[] {
  const groups = groupsOf(findings, ({ id, severity, fix }) => `${id} ${severity} ${fix?.applicability ?? 'manual'}`);
  const placeOf = ({ location, subject }: Finding): Finding['location'] =>
    location.line ? location : { ...location, trail: [...(location.trail ?? []), subject] };
  const tasks = groups.map((own): Task => {
    const [{ id, severity, message, advice, fix }] = own;
    return {
      id,
      severity,
      message,
      advice,
      how: fix?.applicability ?? 'manual',
      ...(fix?.caveat && { caveat: fix.caveat }),
      count: own.length,
      places: own.slice(0, PLACES).map(placeOf),
      earliestStep: own.reduce((latest, finding) => Math.max(latest, earliest(finding)), 1),
    };
  });
  return tasks.sort((a, b) => compareSeverities(a, b) || b.count - a.count);
}

/** `command` is `fix` with its inputs and versions. The unsafe fixes get one of their own, to be run once each is confirmed. */
export function workOf(
  findings: readonly Finding[],
  command: readonly string[],
  earliest: (finding: Finding) => number,
): Work {
  const tasks = tasksOf(findings, earliest);
  const unsafe = unique(tasks.filter(({ how }) => how === 'unsafe').map(({ id }) => id));
  const commands = [
    ...(tasks.some(({ how }) => how === 'safe') ? [[...command]] : []),
    ...(unsafe.length > 0 ? [[...command, '--unsafe', ...unsafe.flatMap((id) => ['--only', id])]] : []),
  ];
  return { tasks, commands };
}
