import type { Hit, Rule } from '../model/change.ts';
import { select } from '../model/select.ts';
import { formatPath, isFields, stringAt } from '../model/value.ts';
import { code } from '../model/words.ts';

export interface ShapeParams {
  paths: string[];
  /** By `apiVersion`, what the fields must be. */
  shapes: Record<string, 'list' | 'mapping'>;
}

/** A list where its version has a mapping, or the reverse, as is left when only `apiVersion` is changed. */
export const shape: Rule<ShapeParams> = ({ value }, { paths, shapes }) => {
  const apiVersion = stringAt(value, 'apiVersion') ?? '';
  if (!Object.hasOwn(shapes, apiVersion)) return [];
  const wanted = shapes[apiVersion];
  const [isWrong, written] = wanted === 'list' ? [isFields, 'mapping'] : [Array.isArray, 'list'];
  return select(value, ...paths)
    .filter((one) => isWrong(one.value))
    .map(({ path }): Hit => {
      const what = `${code(formatPath(path))} as a ${written}, where ${code(apiVersion)} has a ${wanted},`;
      return { path, part: 'key', what };
    });
};
