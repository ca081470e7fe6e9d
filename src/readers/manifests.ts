import type { Gap } from '../model/report.ts';
import type { Reader, Reading } from '../model/subject.ts';
import { Lines } from '../syntax/lines.ts';
import { type Parsed, parseDocument } from '../syntax/parse.ts';
import { type Range, splitDocuments } from '../syntax/split.ts';
import { SyntaxProblem } from '../syntax/syntax-problem.ts';
import { hasTemplateTags, maskTemplate } from '../syntax/template.ts';
import { type FileContext, ManifestDocument } from './document.ts';
import { readTemplate, templateGap } from './templates.ts';

const MANIFEST_NAME = /\.(?:ya?ml|json)(?:\.(?:j2|jinja2?|tpl|tmpl|gotmpl|tftpl|template|erb|in|envsubst))?$/i;
const TYPE_KEYS = [/(?:^|[\s{,])["']?apiVersion["']?\s*:/, /(?:^|[\s{,])["']?kind["']?\s*:\s*["']?[A-Z{]/];

/** Whether text that cannot be parsed was meant to be a manifest. */
function mentionsObjects(text: string): boolean {
  const [hasApiVersion, hasKind] = TYPE_KEYS.map((key) => key.test(text));
  return Boolean(hasApiVersion && hasKind) || (Boolean(hasApiVersion || hasKind) && /^metadata:/m.test(text));
}

function parseRange(text: string, { start, end }: Range): Parsed | SyntaxProblem {
  try {
    return parseDocument(text.slice(start, end));
  } catch (error) {
    if (error instanceof SyntaxProblem) return error;
    throw error;
  }
}

function brokenDocument({ source, lines }: FileContext, range: Range, problem: SyntaxProblem): Gap {
  return {
    what: `a document in ${source.name}`,
    reason: `it cannot be read as YAML or JSON: ${problem.message}`,
    remedy: 'correct it, or leave it out with --exclude',
    blocking: true,
    location: { file: source.name, ...lines.position(Math.min(range.start + problem.offset, range.end - 1)) },
  };
}

function notText(name: string): Gap {
  return {
    what: name,
    reason: 'it holds NUL bytes, so it is binary, or UTF-16 with no byte order mark',
    remedy: 'save it as UTF-8',
    blocking: true,
    location: { file: name },
  };
}

function* readDocuments(file: FileContext): Generator<Reading> {
  const { text, name, named, role } = file.source;
  let isManifest: boolean | undefined;
  let masked: ReturnType<typeof maskTemplate> | undefined;
  let isComplete = true;
  for (const range of splitDocuments(text)) {
    const parsed = parseRange(text, range);
    if (!(parsed instanceof SyntaxProblem)) {
      const isGuarded = masked?.guarded.some(({ start, end }) => start <= range.start && range.end <= end);
      if (!isGuarded) yield new ManifestDocument(file, range, parsed).read();
      continue;
    }
    isManifest ??= mentionsObjects(text);
    if (isManifest && hasTemplateTags(text.slice(range.start, range.end))) {
      masked ??= maskTemplate(text);
      const reading = readTemplate(file, masked, range);
      isComplete &&= reading.isComplete;
      yield reading;
    } else if ((isManifest || named) && role !== 'chart-template') {
      yield { subjects: [], gaps: [brokenDocument(file, range, parsed)] };
    }
  }
  // A chart is one gap, not one for each of its templates.
  if (masked && role !== 'chart-template') yield { subjects: [], gaps: [templateGap(name, isComplete)] };
}

export const manifests: Reader = {
  claims: (name) => MANIFEST_NAME.test(name),
  *read(source, catalog) {
    if (!source.text.includes('\0')) {
      // Most YAML and JSON in a repository is something else, and need not be parsed to know it.
      if (source.named || /kind|apiVersion/.test(source.text))
        yield* readDocuments({ source, catalog, lines: new Lines(source.text) });
    } else if (source.named || mentionsObjects(source.text.replaceAll('\0', ''))) {
      yield { subjects: [], gaps: [notText(source.name)] };
    }
  },
};
