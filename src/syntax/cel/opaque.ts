import { type CelFunc, type CelInput, type CelMap, CelScalar, celFunc, celMethod, isCelMap } from '@bufbuild/cel';

/** Starts the message of an error that the API server raises too. */
export const REFUSAL = 'refused: ';
const KIND = '\0kind';

/** The evaluator has no types of Kubernetes' own, so each is a map with a key that no rule can write. */
export function opaque(kind: string, value?: CelInput): CelInput {
  return new Map<string, CelInput>([[KIND, kind], ...(value === undefined ? [] : [['value', value] as const])]);
}

export const NONE: CelInput = opaque('optional');
export const some = (value: CelInput | undefined): CelInput => opaque('optional', value);

export function kindOf(value: unknown): unknown {
  return isCelMap(value) ? value.get(KIND) : undefined;
}

export function contentOf<Content = string>(value: unknown, kind: string): Content {
  if (kindOf(value) !== kind) throw new Error(`not a ${kind}`);
  return (value as CelMap).get('value') as Content;
}

export function refuse(what: string): never {
  throw new Error(REFUSAL + what);
}

const { DYN } = CelScalar;
type Implementation = (...values: never[]) => CelInput;

/** Functions by name, each taking as many arguments as its implementation. The server has checked their types. */
export function functions(table: Record<string, Implementation>): CelFunc[] {
  return Object.entries(table).map(([name, run]) =>
    celFunc(name, Array(run.length).fill(DYN), DYN, run as () => CelInput),
  );
}

/** As `functions`, with the receiver as the first argument. */
export function methods(
  table: Record<string, Implementation>,
  target: Parameters<typeof celMethod>[1] = DYN,
): CelFunc[] {
  return Object.entries(table).map(([name, run]) =>
    celMethod(name, target, Array(run.length - 1).fill(DYN), DYN, function (this: unknown, ...values: unknown[]) {
      return (run as (...all: unknown[]) => CelInput)(this, ...values);
    }),
  );
}
