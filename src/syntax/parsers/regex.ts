import { RE2JS } from 're2js';

/** Compiles a pattern as Go does, so that matching takes linear time. Nothing if Go would refuse it. */
export default function compileRegex(source: string): ((text: string) => boolean) | undefined {
  try {
    const compiled = RE2JS.compile(source);
    return (text) => compiled.matcher(text).find();
  } catch {
    return undefined;
  }
}
