import type { Answer, Remark } from '../../model/rehearsal.ts';
import {
  childrenOf,
  type Fields,
  formatPath,
  isEmpty,
  isFields,
  listAt,
  type Path,
  stringAt,
  valueAt,
} from '../../model/value.ts';
import { code } from '../../model/words.ts';

export type Said = Omit<Remark, 'source'> & { kind: 'refusal' | 'warning' | 'pruned' };

/** `spec.containers[0].name` or `metadata.annotations[a.io/b]`. */
function parsePath(text: string): Path {
  return [...text.matchAll(/\[([^\]]*)\]|([^.[]+)/g)].map(([, bracketed, bare = '']) =>
    /^\d+$/.test(bracketed ?? '') ? Number(bracketed) : (bracketed ?? bare),
  );
}

/** The server quotes the values that it refuses, and any of them may be secret. */
function withoutValues(message: string, isSecret: boolean): string {
  const [, reason = '', rest = ''] = /^((?:Invalid|Unsupported|Duplicate) value|Not found): (.*)$/s.exec(message) ?? [];
  if (!reason) return message.replace(/, (?:error found in|but found).*|"[^"]*"(?= into| in type)/s, '');
  const detail = rest.replace(/^(?:"(?:[^"\\]|\\.)*"|[^:]*[{[].*[}\])]|[^:]*)(?:: |$)/s, '');
  return detail && !isSecret ? `${reason}: ${detail.replace(/(?<=: )"(?:[^"\\]|\\.)*"$/, '…')}` : reason;
}

/** What was sent and did not come back. Before 1.25 the server drops unknown fields without a word. */
function dropped(sent: unknown, kept: unknown, path: Path): Path[] {
  return childrenOf(sent).flatMap(([key, child]) => {
    if (!child || isEmpty(child) || (path.length === 0 && (key === 'status' || key === 'stringData'))) return [];
    const own = valueAt(kept, key);
    if (own !== undefined) return dropped(child, own, [...path, key]);
    return isFields(kept) && childrenOf(child).every(([, inner]) => inner) ? [[...path, key]] : [];
  });
}

export function remarksOn(sent: Fields, { status, body, warnings }: Answer, warnsOfFields: boolean): Said[] {
  const unknown = warnings.flatMap((warning) => /^unknown field "(.*)"$/.exec(warning)?.[1] ?? []).map(parsePath);
  const pruned = status < 300 && !warnsOfFields ? dropped(sent, body, []) : unknown;
  const said: Said[] = [
    ...pruned.map((path): Said => ({ kind: 'pruned', path, message: `the server drops ${code(formatPath(path))}` })),
    ...warnings
      .filter((warning) => !warning.startsWith('unknown field'))
      .map(
        (warning): Said => ({
          kind: 'warning',
          path: parsePath(/^(\w[^\s:]*)(?=[:,] )/.exec(warning)?.[1] ?? 'apiVersion'),
          message: `the server warns: ${warning}`,
        }),
      ),
  ];
  // The name may be that of something which the server makes itself.
  if (status < 300 || valueAt(body, 'reason') === 'AlreadyExists') return said;
  const causes = listAt(body, 'details', 'causes');
  const refusals = (causes.length > 0 ? causes : [body]).map((cause): Said => {
    const field = stringAt(cause, 'field')?.replace('<nil>', '') ?? '';
    const reason = withoutValues(stringAt(cause, 'message') ?? `status ${status}`, sent.kind === 'Secret');
    return {
      kind: 'refusal',
      path: parsePath(field),
      message: `the server refuses ${field ? code(field) : 'it'}: ${reason.slice(0, 400)}`,
    };
  });
  return [...refusals, ...said];
}
