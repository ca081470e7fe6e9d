import type { GeneratedPrograms } from '../../src/knowledge/generated.ts';
import type { Step } from '../../src/model/change.ts';
import { unique } from '../../src/model/collections.ts';
import { compareReleases, expandRanges, isBefore, type Release } from '../../src/model/release.ts';
import type { ProgramNote } from './program-notes.ts';

/** One flag, command, gate, plugin or file version, as the binaries and the curated rows tell of it. */
export class Thing {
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

export class Table {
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
