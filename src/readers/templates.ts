import { firstMeeting, type Stretch } from '../model/location.ts';
import type { Reading } from '../model/subject.ts';
import type { Path } from '../model/value.ts';
import { tryParse } from '../syntax/parse.ts';
import { SyntaxProblem } from '../syntax/syntax-problem.ts';
import { blank, type Masked } from '../syntax/template.ts';
import { type FileContext, ManifestDocument } from './document.ts';

/** Blanks all but the lines that say what an object is, for a template whose other lines are not YAML. */
function keepIdentity(text: string): string {
  let inMetadata = false;
  return text.replace(/^.*$/gm, (line) => {
    if (/^\S/.test(line)) inMetadata = /^metadata:\s*$/.test(line);
    const isName = inMetadata && /^ {1,4}name: *[^\s'"{[]\S*\s*$/.test(line);
    if (isName) inMetadata = false;
    return isName || /^(?:(?:apiVersion|kind):|metadata:\s*$)/.test(line) ? line : blank(line);
  });
}

export interface TemplateReading extends Reading {
  /** Whether the literal lines show every object and field, so that only single values are unknown. */
  isComplete: boolean;
}

/** Reads what the literal lines of one document of a template prove. */
export function readTemplate(file: FileContext, masked: Masked, range: Stretch): TemplateReading {
  const text = masked.text.slice(range.start, range.end);
  const whole = tryParse(text);
  const parsed = whole instanceof SyntaxProblem ? tryParse(keepIdentity(text)) : whole;
  const isType = (path: Path): boolean => path.at(-1) === 'apiVersion' || path.at(-1) === 'kind';
  if (parsed instanceof SyntaxProblem || parsed.repeatedKeys.some(isType))
    return { subjects: [], gaps: [], isComplete: false };

  const { subjects, gaps } = new ManifestDocument(file, range, parsed, true).read();
  const hidesFields = firstMeeting(masked.generated, range) ?? firstMeeting(masked.guarded, range);
  const isComplete = parsed === whole && !hidesFields && !gaps.some(({ blocking }) => blocking);
  return { subjects, gaps: gaps.filter(({ blocking }) => !blocking), isComplete };
}
