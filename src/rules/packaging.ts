import type { Rule } from '../model/change.ts';
import type { ChartRange, StaleTarget } from '../model/evidence.ts';
import { subjectName } from '../model/subject.ts';
import { code } from '../model/words.ts';

export const chartRange: Rule<undefined, ChartRange> = ({
  value: { range, version, isAllowed, isAllowedWithSuffix },
}) => {
  const what = `\`kubeVersion\` ${code(range)}`;
  if (!isAllowed)
    return [{ path: [], part: 'value', what, message: `${what} leaves out ${version}, so Helm refuses the chart` }];
  if (isAllowedWithSuffix) return [];
  const message = `${what} leaves out ${version}, whose suffix Helm may read as a pre-release`;
  return [{ path: [], part: 'value', what, message, advice: 'End the lower bound in `-0`.', atMost: 'warning' }];
};

export const staleTarget: Rule<undefined, StaleTarget> = ({ value: { written, meant, corrections } }) => {
  const message = `the target names ${code(written)}, but ${subjectName(meant)} is ${code(meant.apiVersion)}, so kustomize passes it over`;
  return [{ path: corrections.slice(0, 1).map(([field]) => field), part: 'value', what: 'the target', message }];
};
