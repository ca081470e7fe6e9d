import * as v from 'valibot';
import type { Change, Product } from '../model/change.ts';
import { UsageError } from '../model/errors.ts';
import { ALWAYS } from '../model/history.ts';
import { compareReleases, isBefore } from '../model/release.ts';
import { code, enumerate } from '../model/words.ts';
import { changeFile, OPEN_RULES, productFile } from './product-schema.ts';

export interface DataFile {
  path: string;
  value: unknown;
}

export type ChangeWithExamples = Change & Pick<v.InferOutput<typeof changeFile>, 'examples'>;

export function validated<Schema extends v.GenericSchema>(
  { path, value }: DataFile,
  schema: Schema,
): v.InferOutput<Schema> {
  const result = v.safeParse(schema, value);
  if (result.success) return result.output;
  const problems = result.issues.slice(0, 5).map((issue) => `${v.getDotPath(issue) ?? 'the file'}: ${issue.message}`);
  throw new UsageError(`${path}: ${problems.join('; ')}`);
}

/** A file's name is its change's id. */
export function compileChange(product: string, file: DataFile): ChangeWithExamples {
  const change = validated(file, changeFile);
  const history = (change.history ?? []).map((step) => ({ ...step, at: step.at ?? ALWAYS }));
  if (history.some((step, index) => index > 0 && !isBefore(history[index - 1]?.at ?? ALWAYS, step.at)))
    throw new UsageError(`${file.path}: the history must be in order of release`);
  if ((change.rule === '') !== (change.subjects.length === 0))
    throw new UsageError(`${file.path}: give both \`rule\` and \`subjects\`, or neither`);
  if (Object.hasOwn(OPEN_RULES, change.rule))
    validated({ path: `${file.path}, under \`with\``, value: change.with }, OPEN_RULES[change.rule]?.with ?? v.never());
  return { ...change, id: `${product}/${file.path.replace(/^.*[/\\]|\.ya?ml$/g, '')}`, history };
}

/** Refuses what only the shipped products may do. */
export function assertOpen({ rule, fix, history }: Change, path: string): void {
  const open = Object.hasOwn(OPEN_RULES, rule) ? OPEN_RULES[rule] : undefined;
  if (rule && !open)
    throw new UsageError(`${path}: no rule is named ${code(rule)}; use ${enumerate(Object.keys(OPEN_RULES))}`);
  if (fix && !open?.fixers.includes(fix.use))
    throw new UsageError(`${path}: the rule ${code(rule)} has no fixer ${code(fix.use)}`);
  if (history.length === 0) throw new UsageError(`${path}: give its \`history\``);
}

export function compileProduct(name: string, file: DataFile, changes: readonly ChangeWithExamples[]): Product {
  const { format: _, ...product } = validated(file, productFile);
  const releases = product.releases ?? Object.keys(product.ships?.releases ?? product.runsOn?.kubernetes ?? {});
  return {
    name,
    ...product,
    releases: releases.toSorted(compareReleases),
    changes: changes.map(({ examples: __, ...change }) => change),
  };
}
