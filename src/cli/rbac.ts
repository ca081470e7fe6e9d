import yaml from 'js-yaml';
import { leastRoles } from '../api/rbac.ts';
import { EXIT } from './exit-code.ts';
import type { RbacFlags } from './flags.ts';

export function runRbac({
  name,
  namespace: namespaces = [],
  helm = false,
  apiGroup: apiGroups = [],
}: RbacFlags): number {
  const roles = leastRoles({ name, namespaces, helm, apiGroups });
  const note = helm
    ? '# `list` on Secrets shows their data: every Secret, not only those of Helm.'
    : "# This leaves out Helm's releases, which are Secrets; --helm adds them.";
  const documents = roles.map((role) => yaml.dump(role, { flowLevel: 3, noRefs: true, lineWidth: -1 }));
  process.stdout.write(`${note}\n${documents.join('---\n')}`);
  return EXIT.ok;
}
