import type { Hit, Rule } from '../model/change.ts';
import { childAt, isSet, listAt, type Path, valueAt } from '../model/value.ts';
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
  const hit = (...path: Path): Hit => ({ path, what: `volume type ${code(field)}` });
  if (!owner) return isSet(valueAt(value, 'spec', field)) ? [hit('spec', field)] : [];
  const volumes = listAt(value, 'spec', 'volumes');
  const hits: Hit[] = [];
  for (let index = 0; index < volumes.length; index++)
    if (isSet(childAt(volumes[index], field))) hits.push(hit('spec', 'volumes', index, field));
  return hits;
};
