import type { GeneratedPrograms } from '../../src/knowledge/generated.ts';
import { type Change, KUBERNETES, type Step } from '../../src/model/change.ts';
import { unique } from '../../src/model/collections.ts';
import { TOOLS } from '../../src/model/programs.ts';
import { compareReleases, type Release } from '../../src/model/release.ts';
import { code } from '../../src/model/words.ts';
import { Table, type Thing } from './program-history.ts';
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
