import { walk, walkMappings } from '../../model/select.ts';
import { PLACEHOLDER } from '../../model/term.ts';
import { type Path, stringAt } from '../../model/value.ts';
import { TEKTON_REFERENCE } from '../commands/arguments.ts';
import { readScript } from '../commands/scripts.ts';
import { Passage } from '../text/passage.ts';
import type { Scope } from '../text/scope.ts';
import { readContainer } from './containers.ts';
import { onRunner } from './runners.ts';

/** The keys under which GitHub, GitLab, Azure, CircleCI, Ansible and cloud-init keep shell text. */
const SCRIPT_KEY = /^(?:run|(?:before_|after_)?script|bash|shell|cmd|commands?|runcmd)$/;
/** What those fill in before a shell sees the text. */
const EXPRESSION = new RegExp(String.raw`\$?\{\{.*?\}\}|${TEKTON_REFERENCE.source}`, 'g');

/** The scripts in a CI file. GitLab keeps reusable ones in hidden top-level lists. */
export function readPipeline(root: unknown, base: Path, scope: Scope, keys = SCRIPT_KEY): void {
  walk(root, base, (value, path) => {
    if (typeof value !== 'string') return !/^(?:pwsh|powershell|python|cmd|node)/.test(stringAt(value, 'shell') ?? '');
    const key = String(path.findLast((step) => typeof step === 'string'));
    const isData = path.some(
      (step) => step === 'with' || step === 'env' || step === 'variables' || step === 'containers',
    );
    if (isData || !(keys.test(key) || (key.startsWith('.') && key === path[0]))) return false;
    const text = value.replace(EXPRESSION, (expression) => PLACEHOLDER.repeat(expression.length));
    readScript(new Passage(value, path).derive(text), onRunner(root, path.slice(base.length), scope), '');
    return false;
  });
}

/** Each step of a Tekton task is a container, which may have a script in place of its command. */
export function readTekton(spec: unknown, base: Path, scope: Scope): void {
  readPipeline(spec, base, scope, /^script$/);
  walkMappings(spec, base, (value, path) => {
    if (path.length === base.length || /^(?:steps|sidecars)$/.test(String(path.at(-2))))
      readContainer(value, path, scope);
    return true;
  });
}
