import type { Fixer } from '../../model/change.ts';
import { CONTROLLER_RUNTIME, type GoSource, qualifier } from '../../model/go.ts';
import { referenceOf } from '../../model/go-tree.ts';
import { spell, splitName } from '../../model/go-types.ts';
import { code } from '../../model/words.ts';
import { fixOf } from '../edits.ts';
import { reachOf, replace, splice } from './edits.ts';
import { groupOptions } from './manager-options.ts';
import { kindWithCache } from './sources.ts';

const REMOTE = 'sigs.k8s.io/cluster-api/controllers/remote';

export const renameSymbol: Fixer<unknown, GoSource> = (
  { value: { file, module } },
  { suggestion, span = [0, 0] },
  _,
  { target },
) => {
  const { name, renamed } = suggestion as { name: string; renamed?: string };
  const [path, symbol, member] = splitName(renamed ?? name);
  if (!symbol)
    return renamed
      ? fixOf(`import ${code(path)}`, [splice(span[0], span[1], `"${path}"`)], reachOf(module))
      : undefined;
  const word = file.nodeAt(span[1] - 1);
  if (!word) return undefined;
  const node = referenceOf(word);
  if (renamed)
    return fixOf(`write ${code(spell(renamed))}`, [
      member ? replace(word, member) : replace(node, `${qualifier(path)}.${symbol}`),
    ]);
  if (name.startsWith(`${CONTROLLER_RUNTIME}/manager.Options.`)) return groupOptions(node, module, target);
  if (name === `${CONTROLLER_RUNTIME}/source.NewKindWithCache`) return kindWithCache(node, module, target);
  if (name !== `${REMOTE}.DefaultIndexes` || !module.libraries.some((library) => library.at(`${REMOTE}.Index`, target)))
    return undefined;
  const remote = qualifier(REMOTE);
  return fixOf('list the index itself', [replace(node, `[]${remote}.Index{${remote}.NodeProviderIDIndex}`)]);
};
