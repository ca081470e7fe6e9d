import { fileGap } from '../../model/gaps.ts';
import { descendants } from '../../model/go-tree.ts';
import type { Gap } from '../../model/report.ts';
import type { Subject } from '../../model/subject.ts';
import type { Mender, Proposal } from '../../model/unit.ts';
import type { SourceFile } from '../../syntax/go/file.ts';
import { settleImports } from '../../syntax/go/imports.ts';
import { keepLayout } from '../../syntax/go/layout.ts';
import type { Module } from './module.ts';

/** One fix may lead to another, as the releases did. */
const MOST_ROUNDS = 6;

export interface Mended {
  module: Module;
  fixes: Proposal['fixes'];
  gaps: Gap[];
}

/** Whether the declarations that were edited still parse. */
function isSound(before: SourceFile, after: SourceFile): boolean {
  for (const declaration of after.declarations) {
    const isEdited = !before.text.includes(after.text.slice(declaration.start, declaration.end));
    // Asking for all its blocks has them parsed.
    if (isEdited) descendants(after.treeOf(declaration), 'block');
  }
  return !after.problem;
}

function notFixed(file: string): Gap {
  return fileGap(file, {
    reason: 'its module was not fixed, as this file would not be valid Go afterwards',
    remedy: 'correct its syntax, or edit it yourself',
    blocking: true,
  });
}

/** Fixes all files of a module or none, as a signature must change together with its calls. */
export function mendModule(
  original: Module,
  subjectOf: (file: SourceFile, module: Module) => Subject,
  mender: Mender,
): Mended {
  const fixes: Proposal['fixes'] = [];
  let module = original;
  for (let round = 0; round < MOST_ROUNDS; round++) {
    const files: SourceFile[] = [];
    for (const file of module.files) {
      const subject = subjectOf(file, module);
      const proposal = file.isGenerated ? undefined : mender.propose([subject]);
      const edited =
        proposal && settleImports(file, subject.document.rewrite(proposal.draft), (word) => module.nameOf(word));
      const result = edited ? edited.withText(keepLayout(file.text, edited)) : file;
      if (edited && !isSound(file, result)) return { module: original, fixes: [], gaps: [notFixed(file.name)] };
      fixes.push(...(proposal?.fixes ?? []));
      files.push(result);
    }
    if (files.every((file, index) => file === module.files[index])) break;
    module = module.withFiles(files);
  }
  return { module, fixes, gaps: [] };
}
