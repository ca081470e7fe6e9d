import type { Stretch } from '../model/location.ts';
import { PLACEHOLDER } from '../model/term.ts';
import { lineEnd, lineStart } from './lines.ts';

const CLOSERS: Readonly<Record<string, string>> = { '{{': '}}', '{%': '%}', '{#': '#}', '<%': '%>', '%{': '}' };
const OPENER = /\{\{|\{%|\{#|<%|%\{(?=[~ ]*(?:if|for|else|end))/g;
const OPENS_BLOCK = /^(?:if|unless|range|with|define|block|for|macro)\b/;
const CLOSES_BLOCK = /^end(?:if|for|block|macro|with)?\b/;
const PRINTS_NOTHING = /^(?:else|elif|elsif|set|\/\*|\$\w+\s*:?=)/;
const PRINTS_STRUCTURE = /\b(?:toYaml|toJson|to_nice_yaml|to_yaml|to_json|n?indent)\b/;
// What stands under such a condition is written for other clusters as well, so it proves nothing about the target.
const ASKS_THE_CLUSTER = /capabilit|semver|(?:kube|k8s|api|cluster)\w*version|version_compare|is version/i;

/** How far along a line a tag's neighbours are looked at. */
const REACH = 500;

export interface Masked {
  /** As long as the template, with every tag blanked or replaced by placeholders. */
  text: string;
  /** The blocks that were blanked whole, as they depend on the cluster's version. */
  guarded: Stretch[];
  /** The tags that may print whole fields or objects. */
  generated: Stretch[];
  tags: Tag[];
}

interface Tag extends Stretch {
  body: string;
  prints: boolean;
  /** 1 if it opens a block, -1 if it closes one. */
  nesting: number;
}

export function hasTemplateTags(text: string): boolean {
  return text.search(OPENER) >= 0;
}

function* findTags(text: string): Generator<Tag> {
  const unclosed = new Set<string>();
  let end = 0;
  for (const { 0: opener, index: start } of text.matchAll(OPENER)) {
    if (start < end || unclosed.has(opener)) continue;
    const closer = CLOSERS[opener] ?? '';
    const close = text.indexOf(closer, start + 2);
    if (close < 0) {
      unclosed.add(opener);
      continue;
    }
    end = close + closer.length;
    const body = text.slice(start + 2, close).replace(/^[-~=+\s]+/, '');
    const isStatement = OPENS_BLOCK.test(body) || CLOSES_BLOCK.test(body) || PRINTS_NOTHING.test(body);
    yield {
      start,
      end,
      body: opener === '{#' ? '' : body,
      nesting: Number(OPENS_BLOCK.test(body)) - Number(CLOSES_BLOCK.test(body)),
      prints: opener === '{{' ? !isStatement : text[start + 2] === '=',
    };
  }
}

function standsAlone(text: string, { start, end }: Stretch): boolean {
  const isTagsOnly = (part: string): boolean => /^\s*(?:(?:\{\{|\{%).*(?:\}\}|%\})\s*)?$/.test(part);
  const [before, after] = [text.slice(Math.max(0, start - REACH), start), text.slice(end, end + REACH)];
  return isTagsOnly(before.slice(lineStart(before, before.length))) && isTagsOnly(after.slice(0, lineEnd(after, 0)));
}

export function blank(text: string): string {
  return text.replace(/[^\r\n]/g, ' ');
}

function fill(text: string, ranges: readonly (Stretch & { prints?: boolean })[]): string {
  let result = '';
  for (const { start, end, prints } of ranges) {
    const blanked = blank(text.slice(start, end));
    result += text.slice(result.length, start);
    result += prints ? blanked.replace(/^ +/, (spaces) => PLACEHOLDER.repeat(spaces.length)) : blanked;
  }
  return result + text.slice(result.length);
}

/** Leaves the literal lines of a Go, Jinja, ERB or Terraform template, each at its own offset. */
export function maskTemplate(text: string): Masked {
  const tags = [...findTags(text)];
  const blocks: { start: number; isGuard: boolean }[] = [];
  const guarded: Stretch[] = [];
  const generated: Stretch[] = [];
  for (const tag of tags) {
    if (OPENS_BLOCK.test(tag.body)) blocks.push({ start: tag.start, isGuard: false });
    const block = blocks.at(-1);
    if (block && /^(?:if|unless|el)/.test(tag.body) && ASKS_THE_CLUSTER.test(tag.body)) block.isGuard = true;
    if (CLOSES_BLOCK.test(tag.body) && blocks.pop()?.isGuard && block) {
      while ((guarded.at(-1)?.start ?? -1) >= block.start) guarded.pop();
      guarded.push({ start: block.start, end: tag.end });
    }
    if (!tag.prints) continue;
    tag.prints = !standsAlone(text, tag) && !PRINTS_STRUCTURE.test(tag.body);
    if (!tag.prints) generated.push(tag);
  }
  return { text: fill(fill(text, tags), guarded), guarded, generated, tags };
}
