import { lazy } from '../model/collections.ts';
import { fileGap, templateGap } from '../model/gaps.ts';
import { firstMeeting, type Stretch } from '../model/location.ts';
import type { Gap } from '../model/report.ts';
import type { Reader, Reading } from '../model/subject.ts';
import { Lines } from '../syntax/lines.ts';
import { tryParse } from '../syntax/parse.ts';
import { splitDocuments } from '../syntax/split.ts';
import { SyntaxProblem, TooLarge } from '../syntax/syntax-problem.ts';
import { hasTemplateTags, maskTemplate } from '../syntax/template.ts';
import { type FileContext, ManifestDocument, placeInFile } from './document.ts';
import { mayHoldTerms } from './inside/index.ts';
import { readByItem } from './lists/items.ts';
import { readTemplate } from './templates.ts';

const MANIFEST_NAME = /\.(?:ya?ml|json)(?:\.(?:j2|jinja2?|tpl|tmpl|gotmpl|tftpl|template|erb|in|envsubst))?$/i;
/** A NUL further on spoils only its own document. */
const BINARY_HEAD = 8000;
const TYPE_KEYS = [/(?:^|[\s{,])["']?apiVersion["']?\s*:/, /(?:^|[\s{,])["']?kind["']?\s*:\s*["']?[A-Z{]/];

/** Whether text that cannot be parsed was meant to be a manifest. */
function mentionsObjects(text: string): boolean {
  const [hasApiVersion, hasKind] = TYPE_KEYS.map((key) => key.test(text));
  return Boolean(hasApiVersion && hasKind) || (Boolean(hasApiVersion || hasKind) && /^metadata:/m.test(text));
}

function isPipelineOrRules(name: string, text: string): boolean {
  return (
    /\.github\/workflows\/|\.gitlab-ci\.yml$/.test(name) ||
    (/^groups:/m.test(text) && !hasTemplateTags(text.replace(/\{\{\s*\$.*?\}\}/g, '')))
  );
}

function brokenDocument(file: FileContext, range: Stretch, problem: SyntaxProblem): Gap {
  const { source, lines } = file;
  const location = { file: source.name, ...lines.position(Math.min(range.start + problem.offset, range.end - 1)) };
  return {
    what: `a document in ${source.name}`,
    reason: problem instanceof TooLarge ? problem.message : `it cannot be read as YAML or JSON: ${problem.message}`,
    remedy: 'correct it, or leave it out with --exclude',
    // Text in a string may be filled in before it is used.
    blocking: !source.within,
    location: source.within || source.relocate ? placeInFile(file, { location }).location : location,
  };
}

function loneValues(name: string): Gap {
  return fileGap(name, {
    reason: 'it holds values with no chart, so only the keys that a targeted add-on removes were looked for',
    remedy: 'check the chart with `--values`',
    blocking: false,
  });
}

function notText(name: string): Gap {
  return fileGap(name, {
    reason: 'it holds NUL bytes, so it is binary, or UTF-16 with no byte order mark',
    remedy: 'save it as UTF-8',
    blocking: true,
  });
}

function* readDocuments(file: FileContext): Generator<Reading> {
  const { text, name, named, role, within } = file.source;
  const isManifest = lazy(() => mentionsObjects(text));
  const isMeant = lazy(() => (isManifest() || named || isPipelineOrRules(name, text)) && role !== 'chart-template');
  let masked: ReturnType<typeof maskTemplate> | undefined;
  let isComplete = true;
  for (const range of splitDocuments(text)) {
    const parsed = tryParse(text.slice(range.start, range.end));
    if (!(parsed instanceof SyntaxProblem)) {
      const guard = masked && firstMeeting(masked.guarded, range);
      if (!guard || guard.start > range.start || guard.end < range.end)
        yield new ManifestDocument(file, range, parsed).read();
      continue;
    }
    const items = parsed instanceof TooLarge ? readByItem(file, range) : undefined;
    if (items) yield* items;
    else if (!(parsed instanceof TooLarge) && isManifest() && hasTemplateTags(text.slice(range.start, range.end))) {
      masked ??= maskTemplate(text);
      const reading = readTemplate(file, masked, range);
      isComplete &&= reading.isComplete;
      yield reading;
    } else if (isMeant()) {
      yield { subjects: [], gaps: [brokenDocument(file, range, parsed)] };
    }
  }
  if (named && /(?:^|\/)[^/]*values[^/]*\.ya?ml$/.test(name) && !isManifest())
    yield { subjects: [], gaps: [loneValues(name)] };
  // A chart is one gap, not one for each of its templates.
  if (masked && role !== 'chart-template')
    yield { subjects: [], gaps: [templateGap(name, isComplete || within !== undefined)] };
}

export const manifests: Reader = {
  claims: (name) => MANIFEST_NAME.test(name),
  *read(source, kit) {
    if (!source.text.slice(0, BINARY_HEAD).includes('\0')) {
      // Most YAML and JSON in a repository is something else, and need not be parsed to know it.
      if (source.named || /kind|apiVersion/.test(source.text) || mayHoldTerms(source.text, kit))
        yield* readDocuments({ source, kit, lines: new Lines(source.text) });
    } else if (source.named || mentionsObjects(source.text.replaceAll('\0', ''))) {
      yield { subjects: [], gaps: [notText(source.name)] };
    }
  },
};
