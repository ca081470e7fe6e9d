import ignore from 'ignore';
import { append } from '../model/collections.ts';
import { type Finding, type Ignore, MENTIONS_IGNORE } from '../model/report.ts';
import { type Subject, subjectName } from '../model/subject.ts';
import { stringAt } from '../model/value.ts';

const ANNOTATION = 'seaworthy/ignore';
const DIRECTIVE = String.raw`ignore-(warning|error)\[([^\]]*)\](.*)`;
const COMMENT = new RegExp(String.raw`(?:#|//|/\*)\s*seaworthy:\s*${DIRECTIVE}`);

export interface ConfiguredIgnore extends Ignore {
  paths?: readonly string[] | undefined;
}

function parse(
  by: Ignore['by'],
  [, severity, ids = '', rest = '']: RegExpMatchArray,
  location: Ignore['location'],
): Ignore[] {
  const reason = rest
    .replace(/\*\/.*/, '')
    .replace(/^[\s:-]+/, '')
    .trim();
  return ids
    .split(',')
    .map((id) => ({ by, id: id.trim(), severity: severity === 'error' ? 'error' : 'warning', reason, location }));
}

const indentOf = (line: string): number => line.search(/\S/);
const isBlank = (line: string): boolean => /^\s*(?:#|\/\/|$)/.test(line);

/** A comment covers its own line, or else the next, with all that is indented under it. At the top it covers the document. */
function covered(lines: readonly string[], at: number): [first: number, last: number] {
  let first = at;
  while (
    first < lines.length - 1 &&
    (isBlank(lines[first] ?? '') || /^(?:---|\s*\{\{.*\}\}\s*$)/.test(lines[first] ?? ''))
  )
    first++;
  const head = lines[first] ?? '';
  const isDocument = first > at && /^(?:apiVersion|kind):/.test(head);
  const belongs = (line: string): boolean =>
    isDocument
      ? !line.startsWith('---')
      : isBlank(line) ||
        indentOf(line) > indentOf(head) ||
        (indentOf(line) === indentOf(head) && /^\s*- /.test(line) && !/^\s*-/.test(head));
  let last = first;
  while (last + 1 < lines.length && belongs(lines[last + 1] ?? '')) last++;
  return [first + 1, last + 1];
}

export const keyOf = ({ by, id, severity, reason, location }: Ignore): string =>
  JSON.stringify([by, id, severity, reason, location]);

/** An accepted warning comes back when it becomes an error. */
function accepts({ id, severity, reason }: Ignore, finding: Finding): boolean {
  const isNamed = finding.id === id || finding.id.endsWith(`/${id}`);
  return isNamed && reason !== '' && (severity === 'error' || finding.severity !== 'error');
}

/** The comments of one file, and for each block of lines those that reach into it. */
interface Comments {
  all: Ignore[];
  blocks: Map<number, { ignore: Ignore; first: number; last: number }[]>;
}

const blockOf = (line: number): number => line >> 6;

/** What the user has accepted, by comment, annotation or configuration. */
export class Ignores {
  private readonly comments = new Map<string, Comments>();
  private readonly annotated = new Map<string, Ignore>();
  private readonly configured: { ignore: Ignore; covers(file: string): boolean }[];

  constructor(configured: readonly ConfiguredIgnore[] = []) {
    this.configured = configured.map(({ paths, ...own }) => {
      const patterns = ignore({ ignorecase: false, allowRelativePaths: true }).add(paths ?? []);
      return { ignore: own, covers: (file) => !paths || patterns.ignores(file) };
    });
  }

  /** Takes the place of what an earlier text of the file said. */
  readComments(file: string, text: string): void {
    if (!MENTIONS_IGNORE.test(text)) return;
    const lines = text.split(/\r\n?|\n/);
    const blocks: Comments['blocks'] = new Map();
    const all = lines.flatMap((line, index) => {
      const match = COMMENT.exec(line);
      if (!match) return [];
      const [first, last] = covered(lines, index);
      const found = parse('comment', match, { file, line: index + 1 });
      for (let block = blockOf(first); block <= blockOf(last); block++)
        for (const one of found) append(blocks, block, { ignore: one, first, last });
      return found;
    });
    this.comments.set(file, { all, blocks });
  }

  readAnnotation(subject: Subject): Ignore[] {
    const { value, document, object } = subject.owner ?? subject;
    const text = stringAt(value, 'metadata', 'annotations', ANNOTATION);
    const location = { file: document.file, trail: [subjectName(object)] };
    const found = text
      ? [...text.matchAll(new RegExp(DIRECTIVE, 'g'))].flatMap((match) => parse('annotation', match, location))
      : [];
    for (const one of found) this.annotated.set(keyOf(one), one);
    return found;
  }

  mayCover(subject: Subject): boolean {
    return this.comments.size + this.configured.length + this.readAnnotation(subject).length > 0;
  }

  /** `anchored` is the finding's file, from the configuration's folder. */
  covering(finding: Finding, subject: Subject, anchored: string): Ignore[] {
    const { file, line = 0 } = finding.location;
    const comments = (this.comments.get(file)?.blocks.get(blockOf(line)) ?? []).filter(
      ({ first, last }) => first <= line && line <= last,
    );
    const configured = this.configured.filter(({ ignore: own, covers }) => accepts(own, finding) && covers(anchored));
    return [...[...comments, ...configured].map((one) => one.ignore), ...this.readAnnotation(subject)].filter((one) =>
      accepts(one, finding),
    );
  }

  get declared(): Ignore[] {
    return [
      ...[...this.comments.values()].flatMap(({ all }) => all),
      ...this.configured.map((one) => one.ignore),
      ...this.annotated.values(),
    ];
  }
}
