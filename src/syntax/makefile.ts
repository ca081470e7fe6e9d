import { groupBy, unique } from '../model/collections.ts';
import type { Stretch } from '../model/location.ts';
import { PLACEHOLDER } from '../model/term.ts';
import { blank } from './template.ts';

const LOGICAL_LINE = /(?:[^\n\\]|\\.?)+/gs;

/** Spells make's references as the shell's, each character staying where it is. */
function asShell(line: string): string {
  return line.replace(/\$\$|\$\(shell\s|\$\((\w+)\)|\$[@<^*?+]/g, (written, name) => {
    if (name) return `\${${name}}`;
    if (written === '$$') return `${PLACEHOLDER}$`;
    return written.length === 2 ? PLACEHOLDER.repeat(2) : '$('.padEnd(written.length);
  });
}

/** A makefile's recipes and variables as shell text of the same length, and the stretch of each. */
export function shellOfMakefile(text: string): { text: string; lines: Stretch[] } {
  const lines: Stretch[] = [];
  const shell = text.replace(LOGICAL_LINE, (line, start: number) => {
    // What comes before a recipe, or before the value of a variable that runs a command.
    const lead = /^\t[\s@+-]*|^[\w.%/ -]+:(?!=)[^;#=\n]*;[\s@+-]*|^[^#\n]*?(?=\$\(shell\s)|^[\w ]+!=/.exec(line)?.[0];
    if (lead === undefined) return blank(line);
    lines.push({ start, end: start + line.length });
    return blank(lead) + asShell(line.slice(lead.length));
  });
  return { text: shell, lines };
}

const ASSIGNMENT = /^(?:(?:export|override) +)?(\w+)[ \t]*[:?+!]*=[ \t]*([^#\n]*)/gm;
const PROGRAM =
  /^(?:(?:\S*\/)?(kubectl|kubeadm|helm)|\$[({](KUBECTL|KUBEADM|HELM)[)}]|\$\(shell (?:which|command -v) (kubectl|kubeadm|helm)\))(?:\s+-.*)?\s*$/;

/** The variables that name one of Kubernetes' tools wherever the makefile sets them. */
export function programsOfMakefile(text: string): Map<string, string> {
  const programs = new Map<string, string>();
  for (const [name, settings] of groupBy([...text.matchAll(ASSIGNMENT)], (setting) => setting[1] ?? '')) {
    const named = settings.map((setting) =>
      PROGRAM.exec(setting[2] ?? '')
        ?.slice(1)
        .find(Boolean)
        ?.toLowerCase(),
    );
    const [program, ...others] = unique(named);
    if (program && others.length === 0) programs.set(name, program);
  }
  return programs;
}
