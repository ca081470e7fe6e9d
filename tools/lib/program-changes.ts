import type { GeneratedPrograms } from '../../src/knowledge/generated.ts';
import { type Change, KUBERNETES, type Step } from '../../src/model/change.ts';
import { unique } from '../../src/model/collections.ts';
import { TOOLS } from '../../src/model/programs.ts';
import { compareReleases, expandRanges, isBefore, type Release } from '../../src/model/release.ts';
import { code } from '../../src/model/words.ts';
import type { ProgramNote } from './program-notes.ts';

const ADVICE: Readonly<Record<string, string>> = {
  flag: 'Remove it, and see the release notes for what takes its place.',
  command: 'See the release notes for what takes its place.',
  gate: 'Remove it.',
  'kubeadm-gate': 'Remove it, from the `kubeadm-config` ConfigMap too.',
  admission: 'Take it out of the list.',
  config: 'Write it in a version that the target reads.',
};

const NOUNS: Readonly<Record<string, string>> = {
  gate: 'feature gate ',
  'kubeadm-gate': 'kubeadm feature gate ',
  admission: 'admission plugin ',
};

/** One flag, command, gate, plugin or file version, as the binaries and the curated rows tell of it. */
class Thing {
  readonly kind: string;
  readonly name: string;
  /** The program, with any subcommands. */
  readonly owner: string;

  constructor(
    readonly key: string,
    private readonly table: Table,
    readonly note: Partial<ProgramNote> = {},
  ) {
    const [, kind = '', owner = '', name = ''] = /^(\S+) (?:(.*) --)?(.*)$/.exec(key) ?? [];
    [this.kind, this.name] = [kind, name];
    this.owner = kind === 'command' ? name : owner;
  }

  /** The measured releases in which a trait holds. */
  private with(trait: string): Release[] {
    return this.table.releasesWith(this.key, trait).filter((release) => this.table.measured.includes(release));
  }

  /** The first release of the run in which a trait holds for as long as the thing exists. */
  since(trait: string): Release | undefined {
    const [present, holding] = [this.with('present'), this.with(trait)];
    return present[present.findLastIndex((release) => !holding.includes(release)) + 1];
  }

  /** The releases after which and by which it went. They are neighbours where the release is known. */
  removal(): { after: Release | undefined; by: Release } | undefined {
    const { releases, measured } = this.table;
    const last = this.with('present').at(-1);
    const firstWithout = measured.find((release) => !last || isBefore(last, release));
    const { removed } = this.note;
    if (removed) {
      if ((last && !isBefore(last, removed)) || (last && firstWithout && isBefore(firstWithout, removed)))
        throw new Error(`programs.yaml: the binaries contradict the removal of ${this.key} in ${removed}`);
      return { after: releases[releases.indexOf(removed) - 1], by: removed };
    }
    // The second-hand table of gates covers every release that has no binary, up to the last one that has.
    const listed = this.table
      .releasesWith(this.key, 'present')
      .findLast((one) => !last || !firstWithout || isBefore(one, firstWithout));
    const next = this.kind === 'gate' && listed && releases[releases.indexOf(listed) + 1];
    if (!firstWithout) return undefined;
    return next ? { after: listed, by: next } : { after: last, by: firstWithout };
  }

  /** A flag that goes with its command is no news of its own. */
  get isSubsumed(): boolean {
    const parent = this.kind === 'flag' ? this.owner : this.owner.replace(/ \S+$/, '');
    if (!parent.includes(' ') || Object.keys(this.note).length > 0) return false;
    const gone = this.table.thing(`command ${parent}`).removal()?.by;
    return gone !== undefined && !isBefore(this.removal()?.by ?? gone, gone);
  }

  history(): Step[] {
    const { note, kind, table } = this;
    const { after, by } = this.removal() ?? {};
    const steps: (Step | undefined)[] = [];
    const at = (release: Release | undefined, step: Omit<Step, 'at'>): void =>
      void steps.push(release ? { at: release, ...step } : undefined);
    const deprecated = note.deprecated ?? this.since('deprecated');
    at(deprecated ? undefined : this.since('superseded'), {
      status: 'deprecated',
      says: 'gives way to the configuration file',
      atMost: 'info',
      isUndated: true,
    });
    at(deprecated, { status: 'deprecated' });
    at(note.ignored, { status: 'ineffective', says: 'is ignored' });
    const lock = this.lock();
    at(lock?.since, { status: 'rejected', says: `is locked to ${lock?.value}` });
    const first = table.releases[table.releases.indexOf(after ?? table.releases[0] ?? '') + 1];
    const range = `${after ? `after ${after} and ` : ''}by ${by}`;
    at(by && first !== by ? first : undefined, {
      status: 'absent',
      says: `may be gone: it was removed ${range}`,
      atMost: 'warning',
      isUndated: true,
    });
    const says = kind === 'config' ? 'cannot be read' : undefined;
    at(by, {
      status: 'absent',
      ...(says && { says }),
      ...(first !== by && { says: `is gone: it was removed ${range}`, isUndated: true }),
      ...(note.atMost && { atMost: note.atMost }),
    });
    return steps.filter((step) => step !== undefined).sort((a, b) => compareReleases(a.at, b.at));
  }

  lock(): { value: string; since: Release } | undefined {
    const since = this.note.locked ?? this.since('locked');
    return since
      ? { since, value: String(this.note.locked ? this.note.lockedTo : this.since('on') !== undefined) }
      : undefined;
  }

  /** The value that a gate ends with, and the release from which that is its default. */
  preset(): { value: string; since: Release } | undefined {
    const [on, off] = [this.since('on'), this.since('off')];
    const since = on ?? off;
    const measured = since ? { value: String(on !== undefined), since } : undefined;
    return (this.lock()?.value ?? measured?.value) === measured?.value ? measured : this.lock();
  }

  sources(): string[] {
    const { after, by } = this.removal() ?? {};
    const turns = [
      this.since('deprecated') ?? this.since('superseded'),
      this.since('locked'),
      this.with('present').at(-1),
      after,
      by,
    ];
    const cited = turns.flatMap((release) => {
      const { measured, source } = this.table.generated.releases[release ?? ''] ?? {};
      return source && (measured || this.kind === 'gate')
        ? [`${measured ? 'measured on' : 'read from'} ${source}`]
        : [];
    });
    return unique([...(this.note.source ? [this.note.source] : []), ...cited]);
  }
}

class Table {
  readonly measured: Release[];
  private readonly covered: Release[];

  constructor(
    readonly generated: GeneratedPrograms,
    readonly releases: readonly Release[],
    private readonly notes: ReadonlyMap<string, ProgramNote>,
  ) {
    this.covered = Object.keys(generated.releases).sort(compareReleases);
    this.measured = this.covered.filter((release) => generated.releases[release]?.measured);
  }

  releasesWith(key: string, trait: string): Release[] {
    return expandRanges(this.generated.things[key]?.[trait] ?? '', this.covered);
  }

  thing(key: string): Thing {
    return new Thing(key, this, this.notes.get(key));
  }
}

function remedyOf(
  thing: Thing,
  table: Table,
  history: readonly Step[],
): Pick<Change, 'rule' | 'with' | 'fix'> & { advice?: string } {
  const { kind, owner, note } = thing;
  if (kind === 'gate' || kind === 'kubeadm-gate') {
    const lock = thing.lock();
    const agree = (step: Step): Step =>
      step.status === 'rejected' ? { ...step, status: 'deprecated', atMost: 'info' } : step;
    return {
      rule: 'gate',
      with: { lock: lock && { value: lock.value, history: history.map(agree) }, preset: thing.preset() },
      fix: { use: 'drop-gate' },
    };
  }
  const { renamed, values, assumes, idleUnlessOff } = note;
  if (renamed) {
    const successor = kind === 'flag' ? `flag ${owner} --${renamed}` : `command ${owner.split(' ')[0]} ${renamed}`;
    const [first] = table.releasesWith(successor, values ? 'valued' : 'present');
    // A flag is deprecated, or removed, no sooner than its successor is there.
    const since = [first, ...history.filter(({ isUndated }) => !isUndated).map(({ at }) => at)]
      .filter((one) => one !== undefined)
      .sort(compareReleases)[0];
    return {
      rule: 'term',
      with: { renamed, values },
      fix: { use: 'edit-term', since },
      advice: `Use ${code(successor.replace(/^flag .* |^command /, ''))}.`,
    };
  }
  const since = note.inert ?? thing.since('inert');
  if (!since || (note.ignored && !note.when)) return { rule: 'term' };
  return {
    rule: 'term',
    with: { idle: note.when ?? '', idleUnlessOff, assumes },
    fix: { use: 'edit-term', since },
    advice: 'Remove it.',
  };
}

/** One change for each flag, command, gate, plugin and file version that some release deprecates, locks or lacks. */
export function programChanges(
  generated: GeneratedPrograms,
  releases: readonly Release[],
  notes: ReadonlyMap<string, ProgramNote>,
): Change[] {
  const table = new Table(generated, releases, notes);
  const keys = unique([...Object.keys(generated.things), ...notes.keys()]).filter((key) => !key.startsWith('switch '));
  return keys.sort().flatMap((key): Change[] => {
    const thing = table.thing(key);
    const { kind, name, owner, note } = thing;
    const history = thing.history();
    if (history.length === 0 || thing.isSubsumed) return [];
    const { advice, ...remedy } = remedyOf(thing, table, history);
    const migrate = name.startsWith('kubeadm.')
      ? 'Run `kubeadm config migrate` with the last kubeadm that reads it.'
      : undefined;
    const isSuperseded = history.every(({ atMost }) => atMost === 'info');
    const words =
      kind === 'flag' ? [owner, kind, name] : kind === 'command' ? [name, kind] : [kind, name.replace(/\..*\//, '-')];
    return [
      {
        id: `${KUBERNETES}/${words.join('-').replace(/[ ./]/g, '-')}`,
        title: kind === 'flag' ? `${owner} flag ${code(`--${name}`)}` : `${NOUNS[kind] ?? ''}${code(name)}`,
        subjects: [key],
        history,
        bites: kind === 'kubeadm-gate' || TOOLS.includes(owner.split(' ')[0] ?? '') ? 'run' : 'start',
        advice:
          note.advice ??
          advice ??
          migrate ??
          (isSuperseded ? 'Set it in the file that `--config` names.' : (ADVICE[kind] ?? '')),
        sources: thing.sources(),
        ...remedy,
      },
    ];
  });
}

/** The table that readers ask: what was measured, and the names that only the curated rows have. */
export function programTable(generated: GeneratedPrograms, notes: ReadonlyMap<string, ProgramNote>): GeneratedPrograms {
  const things = Object.entries(generated.things).map(([key, traits]) => {
    const needed = Object.entries(traits).filter(([trait]) => /^(?:present|valued)$|^[-=]/.test(trait));
    return [key, Object.fromEntries(needed.map(([trait, ranges]) => [trait, trait === 'present' ? ranges : '']))];
  });
  const curated = [...notes].map(([key, { short }]) => [key, short ? { [`-${short}`]: '', valued: '' } : {}]);
  return { ...generated, things: Object.fromEntries([...curated, ...things]) };
}
