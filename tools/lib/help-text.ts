export interface DocumentedFlag {
  takesValue: boolean;
  short: string | undefined;
  text: string;
}

export interface Help {
  flags: Map<string, DocumentedFlag>;
  children: string[];
  aliases: string[];
  isDeprecated: boolean;
}

/** kubectl prints `--name=default:`, and the others `--name type`. */
const FLAG = /^ {2,6}(?:-(\w), )?--([\w.-]+)(?:=(.*?):(?= |$)| (?! )(\S+(?: \S+)?))?(.*)$/;

function flagsIn(text: string): Help['flags'] {
  const flags: Help['flags'] = new Map();
  let current: DocumentedFlag | undefined;
  for (const line of text.split('\n')) {
    const [, short, name, preset, type, rest = ''] = FLAG.exec(line) ?? [];
    if (name) {
      const takesValue =
        preset === undefined ? type !== undefined && !type.includes('[=') : !/^(?:true|false)$/.test(preset);
      current = { takesValue, short, text: rest };
      flags.set(name.replaceAll('_', '-'), current);
    } else if (current && /^\s/.test(line)) current.text += ` ${line.trim()}`;
    else if (line !== '') current = undefined;
  }
  flags.delete('help');
  return flags;
}

export function parseHelp(text: string): Help {
  const sections = [...text.matchAll(/^[\w ]*Commands[\w ()]*:\n((?: {2}.*\n)+)/gm)];
  const children = sections.flatMap(([, lines = '']) => lines.match(/(?<=^ {2})[a-z][\w-]*(?= )/gm) ?? []);
  // Examples and descriptions above the lists may start a line with a flag.
  const start = text.search(/^(?:Options|[\w ]*[Ff]lags|The following options[^\n]*):$/m);
  return {
    flags: flagsIn(start < 0 ? '' : text.slice(start).replace(/^Global Flags:[\s\S]*/m, '')),
    children: children.filter((name) => name !== 'help'),
    aliases: /^Aliases:\n\s*(.*)/m.exec(text)?.[1]?.split(', ').slice(1) ?? [],
    isDeprecated: /^Command ".*" is deprecated/m.test(text),
  };
}

/** Whether the help is that of the command, and not of a parent that took the last words for arguments. */
export function describes(text: string, program: string, command: string): boolean {
  const usage = /^Usage:\n((?: {2}.*\n)+)/m.exec(text)?.[1];
  if (text.includes('unknown command')) return false;
  return usage === undefined ? !command.includes(' ') : new RegExp(`${program} ${command}(?:\\s|$)`).test(usage);
}
