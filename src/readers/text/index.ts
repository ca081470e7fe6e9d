import { templateGap } from '../../model/gaps.ts';
import type { Reader } from '../../model/subject.ts';
import { hasTemplateTags, maskTemplate } from '../../syntax/template.ts';
import { readMakefile, readScript } from '../commands/scripts.ts';
import { readEnvironment, readUnit } from '../commands/systemd.ts';
import { MENTIONS_PROGRAM } from '../commands/wrappers.ts';
import { readCorefile } from './corefile.ts';
import { TextDocument } from './document.ts';
import { formatOf, TEMPLATE_SUFFIX } from './formats.ts';
import type { TextReaders } from './scope.ts';

export const TEXT_READERS: TextReaders = {
  script: readScript,
  makefile: readMakefile,
  unit: readUnit,
  environment: readEnvironment,
  corefile: readCorefile,
};

/** Scripts, makefiles, systemd units, files of variables, and Corefiles. */
export const texts: Reader = {
  claims: (name) => formatOf(name) !== undefined,
  recognises: (text) => formatOf('', text) !== undefined,
  *read(source, kit) {
    const kind = formatOf(source.name, source.text);
    if (!kind) return;
    const isTemplate = TEMPLATE_SUFFIX.test(source.name) && hasTemplateTags(source.text);
    const document = new TextDocument(
      isTemplate ? { ...source, locked: 'it is a template' } : source,
      kit,
      TEXT_READERS,
      kind,
    );
    const reading = document.read(isTemplate ? maskTemplate(source.text).text : source.text);
    if (isTemplate && MENTIONS_PROGRAM.test(source.name + source.text))
      reading.gaps.push(templateGap(source.name, true));
    yield reading;
  },
};
