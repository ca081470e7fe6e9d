import type { Edit } from '../../model/draft.ts';
import { select } from '../../model/select.ts';
import { type Fields, isFields, type Path, stringAt, valueAt } from '../../model/value.ts';
import { fillIn, rename } from '../edits.ts';
import type { Conversion } from './conversion.ts';

function nestService(value: Fields, path: Path): Edit[] {
  const port = valueAt(value, ...path, 'servicePort');
  const isNumber = /^\d+$/.test(String(port));
  return [
    // A port name needs a letter, so "80" can only have meant the number.
    ...(isNumber ? [{ op: 'set' as const, path: [...path, 'servicePort'], value: Number(port) }] : []),
    ...rename(value, path, {
      serviceName: 'service.name',
      servicePort: `service.port.${isNumber ? 'number' : 'name'}`,
    }),
  ];
}

export const ingress: Conversion = ({ value, to }) => {
  if (to !== 'networking.k8s.io/v1') return { edits: [], isUniform: true };
  const backends = select(value, 'spec.backend|defaultBackend', 'spec.rules.*.http.paths.*.backend');
  if (valueAt(value, 'spec', 'backend') && valueAt(value, 'spec', 'defaultBackend')) {
    return { edits: [], impossible: 'it has both `backend` and `defaultBackend`' };
  }
  const paths = select(value, 'spec.rules.*.http.paths.*').filter((one) => isFields(one.value));
  const hasVariable = backends.some((backend) => /[^a-z\d-]/i.test(stringAt(backend.value, 'servicePort') ?? ''));
  return {
    edits: [
      ...backends.flatMap(({ path }) => nestService(value, path)),
      ...rename(value, ['spec'], { backend: 'defaultBackend' }),
      // v1beta1 filled this in, and `Prefix` would match other requests. A patch replaces all rules, so it needs it too.
      ...paths.flatMap(({ path }) => fillIn(value, [...path, 'pathType'], 'ImplementationSpecific', 'path')),
    ],
    assumes: hasVariable ? 'the variable in `servicePort` stands for a port name, not a number' : undefined,
  };
};
