import type { Catalog } from '../model/catalog.ts';
import type { Change, Deferred, Fix, Fixer, Hit, Peers, Product, Rule, RuleContext } from '../model/change.ts';
import { append, unique } from '../model/collections.ts';
import type { Parsers } from '../model/parsers.ts';
import type { Programs } from '../model/programs.ts';
import { isBefore, type Release } from '../model/release.ts';
import type { Finding, FixSummary, Ignore, Upgrade } from '../model/report.ts';
import { identityOf, parked, type Subject } from '../model/subject.ts';
import { formatPath } from '../model/value.ts';
import { fingerprintOf } from './fingerprint.ts';
import type { Ignores } from './ignores.ts';
import { judge, type Span, stepAt, type Verdict } from './judge.ts';
import { restrictionOf } from './restriction.ts';
import { spanOf } from './spans.ts';

export interface Toolbox {
  products: readonly Product[];
  catalog: Catalog;
  programs: Programs;
  parsers: Parsers;
  ignores: Ignores;
  /** A file's path from the configuration's folder, or else from the working folder. */
  anchor(file: string): string;
  rules: Readonly<Record<string, Rule<never, never>>>;
  fixers: Readonly<Record<string, Fixer<never, never>>>;
}

interface Check {
  change: Change;
  /** Copied from the change, as changes have too many shapes for a quick look-up. */
  rule: Rule<unknown>;
  params: unknown;
  span: Span;
  context: RuleContext;
  /** Set where the product's release is only a guess. */
  doubt: Subject['doubt'];
}

/** A hit that counts for this upgrade. */
export interface Problem extends Omit<Check, 'rule' | 'params'> {
  subject: Subject;
  hit: Hit;
  verdict: Verdict;
}

export interface Inspection {
  problems: Problem[];
  /** To be called once all input is read. */
  deferred: { needs: readonly string[]; resolve(peers: Peers): Problem[] }[];
}

export interface Remedy {
  fix: Fix;
  summary: FixSummary;
  /** The oldest release that takes the result. */
  since?: Release;
}

const NO_CHECKS: readonly Check[] = [];

/** Runs the changes that an upgrade can meet against subjects. */
export class Inspector {
  private readonly checks = new Map<string, Check[]>();
  /** Keys of the subjects that deferred rules will ask for. */
  readonly needed = new Set<string>();

  constructor(
    private readonly toolbox: Toolbox,
    upgrade: Upgrade,
  ) {
    const { catalog, programs, parsers, products } = toolbox;
    for (const product of products) {
      const { span, doubt } = spanOf(product, upgrade) ?? {};
      if (!span) continue;
      const context = { catalog, programs, parsers, products, upgrade, from: span.from, target: span.to };
      for (const change of product.changes) {
        if (change.history.length > 0 && (stepAt(change.history, span.to)?.status ?? 'ok') === 'ok') continue;
        const check = {
          change,
          rule: toolbox.rules[change.rule] as Rule<unknown>,
          params: change.with,
          span,
          context,
          doubt,
        };
        for (const key of change.subjects) append(this.checks, key, check);
        for (const key of change.needs ?? []) this.needed.add(key);
      }
    }
  }

  inspect(subject: Subject): Inspection {
    const inspection: Inspection = { problems: [], deferred: [] };
    let kept: Subject | undefined;
    for (const key of subject.keys) {
      for (const check of this.checks.get(key) ?? NO_CHECKS) {
        const hits: Hit[] | Deferred = check.rule(subject, check.params, check.context);
        if (!Array.isArray(hits)) {
          kept ??= parked(subject);
          inspection.deferred.push(defer(check, kept, hits));
        } else if (hits.length > 0)
          for (const problem of judged(check, subject, hits)) inspection.problems.push(problem);
      }
    }
    return inspection;
  }

  remedy({ change, subject, hit, context, span }: Problem): Remedy | undefined {
    const fixer = change.fix && (this.toolbox.fixers[change.fix.use] as Fixer<unknown>);
    const fix = fixer?.(subject, hit, change.with, context);
    const since = fix?.since ?? change.fix?.since;
    if (!fix || (since && isBefore(span.to, since))) return undefined;
    const restriction = restrictionOf(subject, hit, fix, since);
    const isEarly = since !== undefined && !span.isFromAssumed && isBefore(span.from, since);
    const isAssumed = restriction?.applicability === 'unsafe' && fix.caveat;
    const caveat = isAssumed ? `${fix.caveat}, and that ${restriction.caveat}` : (restriction ?? fix).caveat;
    const summary: FixSummary = { title: fix.title, applicability: fix.applicability };
    Object.assign(summary, restriction);
    if (caveat) summary.caveat = caveat;
    if (since) summary.since = { [span.product]: since };
    if (isEarly) summary.notBefore = summary.since;
    return { fix, summary, since };
  }

  isIgnored(problem: Problem): boolean {
    return this.toolbox.ignores.mayCover(problem.subject) && this.finding(problem).ignores.length > 0;
  }

  /** With all that the user has said to accept it. */
  finding(problem: Problem): { finding: Finding; ignores: Ignore[] } {
    const { change, subject, hit, verdict } = problem;
    const path = [...subject.path, ...hit.path];
    const { location, excerpt, highlight } = subject.document.locate(path, hit.part ?? 'key', hit.span);
    const identity = identityOf(subject);
    const advice = hit.advice ?? change.advice;
    // Spelt out, as this runs for each finding, and spreading objects into one another is slow.
    const finding: Finding = {
      id: change.id,
      fingerprint: '',
      severity: verdict.severity,
      status: verdict.status,
      timing: verdict.timing,
      bites: hit.bites ?? change.bites,
      message: verdict.message,
      advice: problem.doubt ? `${problem.doubt.because} ${advice}` : advice,
      subject: identity.subject,
      field: formatPath(path.slice((subject.owner ?? subject).path.length)),
      location,
      sources: hit.sources ? unique([...hit.sources, ...change.sources]) : change.sources,
    };
    if (verdict.since) finding.since = verdict.since;
    if (identity.object) finding.object = identity.object;
    if (excerpt !== undefined) finding.excerpt = excerpt;
    if (highlight) finding.highlight = highlight;
    const remedy = this.remedy(problem);
    if (remedy) finding.fix = remedy.summary;
    Object.assign(finding, hit.evidence);
    const file = this.toolbox.anchor(finding.location.file);
    const { owner = subject } = subject;
    finding.fingerprint = fingerprintOf(finding, file, owner.value, path.slice(owner.path.length));
    const ignores = hit.unchecked ? [] : this.toolbox.ignores.covering(finding, subject, file);
    if (ignores[0]) finding.ignoredBy = ignores[0];
    return { finding, ignores };
  }
}

const STORED = { atMost: 'warning', because: 'The stored object stays; this bites when it is sent again.' } as const;

function doubtOf({ change, span, doubt: guess }: Check, { doubt, live, derived }: Subject, hit: Hit): Subject['doubt'] {
  const isLater = (release: Release): boolean =>
    isBefore(release, stepAt(hit.history ?? change.history, span.to)?.at ?? release);
  if (doubt && (!doubt.before || isLater(doubt.before))) return doubt;
  return live && !derived && (hit.bites ?? change.bites) === 'write' ? STORED : guess;
}

function defer(check: Check, subject: Subject, resolve: Deferred): Inspection['deferred'][number] {
  return { needs: check.change.needs ?? [], resolve: (peers) => judged(check, subject, resolve(subject, peers)) };
}

function judged(check: Check, subject: Subject, hits: readonly Hit[]): Problem[] {
  const { change, span, context } = check;
  const problems: Problem[] = [];
  for (const hit of hits) {
    const doubt = doubtOf(check, subject, hit);
    const verdict = judge(change, hit, span, doubt?.atMost);
    if (verdict) problems.push({ change, span, context, doubt, subject, hit, verdict });
  }
  return problems;
}
