import { type Api, availability } from '../../model/catalog.ts';
import type { Use } from '../../model/evidence.ts';
import { useKey } from '../../model/keys.ts';
import { isBefore } from '../../model/release.ts';
import type { Caller, Gap, Location } from '../../model/report.ts';
import { derive, NO_OBJECT, type Reading, type Subject } from '../../model/subject.ts';
import type { ReadContext } from '../../model/unit.ts';
import { code } from '../../model/words.ts';
import { DetachedDocument } from '../detached.ts';
import type { AuditEvent } from './events.ts';
import { IdSet } from './id-set.ts';

const LISTED = 20;
const READS = new Set(['get', 'list', 'watch']);
/** As the server orders the fields. Any other spelling is parsed in full. */
const REFERENCE =
  /"objectRef":\{"resource":"([^"]*)"(?:,"(?:namespace|name|uid)":"[^"\\]*")*(?:,"apiGroup":"([^"]*)")?,"apiVersion":"([^"]*)"/y;
const WRITTEN = '"stageTimestamp":"';

interface Row {
  index: number;
  api: Api;
  location: Location;
  caller: Caller;
  span: Span;
}

class Span {
  first = Number.POSITIVE_INFINITY;
  last = Number.NEGATIVE_INFINITY;

  cover(time: number): void {
    if (time < this.first) this.first = time;
    if (time > this.last) this.last = time;
  }

  get window(): { first: string; last: string } | undefined {
    const spell = (time: number): string => new Date(time).toISOString().replace(/\.\d+/, '');
    return this.first <= this.last ? { first: spell(this.first), last: spell(this.last) } : undefined;
  }
}

function include(list: string[], item: string | undefined): void {
  if (item && list.length < LISTED && !list.includes(item)) list.push(item);
}

/** Counts, over all the logs of a run, the requests for APIs that the target deprecates or does not serve. */
export class Tally {
  events = 0;
  private readonly apis = new Map<string, Api[]>();
  private readonly rows = new Map<string, Row>();
  private readonly ids = new IdSet();
  private readonly span = new Span();
  private readonly unseenUsers: Set<string>;
  private hasReads = false;
  private lastSecond = '-';

  constructor(private readonly context: ReadContext) {
    const { catalog, target, logs } = context;
    this.unseenUsers = new Set(logs.users);
    for (const api of catalog.apis) {
      const isFine = availability(api, target) === 'default' && !(api.deprecated && !isBefore(target, api.deprecated));
      if (!isFine) this.apis.set(api.resource, [...(this.apis.get(api.resource) ?? []), api]);
    }
  }

  /** Counts a line without parsing it, if it is whole and its `objectRef` is of no concern. */
  skim(text: string, start: number, end: number): boolean {
    if (!this.hasReads || text[text[end - 1] === '\r' ? end - 2 : end - 1] !== '}') return false;
    const line = text.slice(start, end);
    for (const user of this.unseenUsers) if (line.includes(user)) return false;
    const reference = line.indexOf('"objectRef"', 150);
    if (reference >= 0) {
      REFERENCE.lastIndex = reference;
      const [, resource, group = '', version = ''] = REFERENCE.exec(line) ?? [];
      const concerns = (api: Api): boolean => api.group === group && api.apiVersion.endsWith(version);
      if (resource === undefined || this.apis.get(resource)?.some(concerns)) return false;
    }
    const time = line.indexOf(WRITTEN, reference) + WRITTEN.length;
    if (time < WRITTEN.length) return false;
    if (!line.startsWith(this.lastSecond, time)) {
      this.lastSecond = line.slice(time, time + 19);
      this.span.cover(Date.parse(line.slice(time, line.indexOf('"', time))));
    }
    this.events++;
    return true;
  }

  add(event: AuditEvent, location: () => Location): void {
    const { user, impersonated = '', userAgent, apiVersion, resource, verb } = event;
    const { since = 0, users } = this.context.logs;
    this.events++;
    this.span.cover(event.written);
    this.hasReads ||= READS.has(verb);
    for (const name of [user, impersonated]) this.unseenUsers.delete(name);
    const api = this.apis.get(resource)?.find((one) => one.apiVersion === apiVersion);
    if (!api || event.written < since || (users.length > 0 && !users.includes(user) && !users.includes(impersonated)))
      return;

    const key = JSON.stringify([user, userAgent, apiVersion, resource]);
    let row = this.rows.get(key);
    if (!row) {
      const caller = { user, userAgent, impersonated: [], apiVersion, resource, verbs: [], sourceIPs: [], requests: 0 };
      row = { index: this.rows.size, api, location: location(), caller, span: new Span() };
      this.rows.set(key, row);
    }
    // A client may choose its own audit ids, so one is taken as unique only for that client.
    if (event.id === undefined || this.ids.add(event.id, row.index)) row.caller.requests++;
    include(row.caller.verbs, verb);
    include(row.caller.impersonated, impersonated);
    include(row.caller.sourceIPs, event.sourceIP);
    row.span.cover(event.received);
    row.span.cover(event.written);
  }

  private subject({ api: { apiVersion, kind }, location, caller, span: { window } }: Row): Subject {
    for (const list of [caller.verbs, caller.impersonated, caller.sourceIPs]) list.sort();
    const seen = window && { firstSeen: window.first, lastSeen: window.last };
    const value: Use = { by: 'caller', apiVersion, kind, caller: { ...caller, ...seen } };
    const name = `caller ${caller.user || caller.userAgent || 'with no name'}`;
    return derive({
      keys: [useKey(value)],
      value,
      name,
      object: NO_OBJECT,
      document: new DetachedDocument(location),
      path: [],
    });
  }

  /** Why finding no caller would prove nothing. */
  private blindSpots(): Gap[] {
    const gap = (reason: string, remedy: string, blocking = true): Gap => ({
      what: 'the audit logs',
      reason,
      remedy,
      blocking,
    });
    const gaps = [...this.unseenUsers].map((user) =>
      gap(
        `they hold no request of any kind by ${code(user)}`,
        'check the name, and that the client ran in this window',
      ),
    );
    if (this.span.last < (this.context.logs.since ?? Number.NEGATIVE_INFINITY)) {
      gaps.push(gap('they end before --since', 'fetch newer logs'));
    }
    if (!this.hasReads) {
      const remedy = 'log reads too: on GKE switch on Data Access logs, and on AKS export `kube-audit`';
      gaps.push(gap('they hold no get, list or watch, so a client that only reads is not in them', remedy, false));
    }
    return gaps;
  }

  conclude(files: string[]): Reading {
    const subjects = [...this.rows.values()].map((row) => this.subject(row));
    return { subjects, gaps: this.blindSpots(), logs: { files, events: this.events, window: this.span.window } };
  }
}
