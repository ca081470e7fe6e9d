import type { Rule } from '../model/change.ts';
import { select } from '../model/select.ts';
import { code } from '../model/words.ts';

export interface VolumePluginParams {
  field: string;
  provisioner?: string;
}

/** An in-tree volume type, in a pod or a PersistentVolume, or its provisioner in a StorageClass. */
export const volumePlugin: Rule<VolumePluginParams> = ({ value, owner, object }, { field, provisioner }) => {
  if (!owner && object.kind === 'StorageClass') {
    const isUsed = provisioner !== undefined && value.provisioner === provisioner;
    return isUsed ? [{ path: ['provisioner'], part: 'value', what: `provisioner ${code(provisioner)}` }] : [];
  }
  const found = select(value, owner ? `spec.volumes.*.${field}` : `spec.${field}`);
  return found.map(({ path }) => ({ path, what: `volume type ${code(field)}` }));
};
