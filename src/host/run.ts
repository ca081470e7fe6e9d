import { execFile } from 'node:child_process';
import { mkdirSync, mkdtempSync, readdirSync, readFileSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { devNull, tmpdir } from 'node:os';
import { dirname, join, resolve, sep } from 'node:path';
import { causeOf } from '../model/errors.ts';
import type { Output, ScratchEntry } from '../model/host.ts';

const TIMEOUT_SECONDS = 120;
const MAX_OUTPUT_BYTES = 256 * 1024 * 1024;
const MAX_FOLDER_DEPTH = 32;
const NOT_COPIED = new Set(['.git', 'node_modules']);

/** The programs only render: they get no cluster, no plugins, and no way to clone. */
const OFFLINE = { KUBECONFIG: devNull, HELM_NO_PLUGINS: '1', HELM_DEBUG: 'false', GIT_ALLOW_PROTOCOL: 'none' };

function write(path: string, content: string | Uint8Array): void {
  mkdirSync(dirname(path), { recursive: true });
  writeFileSync(path, content);
}

/** Unlike `cp`, it keeps neither links nor modes, so nothing written later can reach the original or be refused. */
function copy(from: string, to: string, depth = 0): void {
  if (depth > MAX_FOLDER_DEPTH) throw new Error('a symbolic link in it leads in a circle');
  const stats = statSync(from, { throwIfNoEntry: false });
  if (stats?.isFile()) write(to, readFileSync(from));
  if (!stats?.isDirectory()) return;
  for (const name of readdirSync(from)) if (!NOT_COPIED.has(name)) copy(join(from, name), join(to, name), depth + 1);
}

function execute(program: string, args: readonly string[], cwd: string): Promise<Output | undefined> {
  const limits = { timeout: TIMEOUT_SECONDS * 1000, maxBuffer: MAX_OUTPUT_BYTES, killSignal: 'SIGKILL' } as const;
  return new Promise((done) => {
    execFile(program, args, { cwd, env: { ...process.env, ...OFFLINE }, ...limits }, (error, stdout, stderr) => {
      if (error?.code === 'ENOENT') done(undefined);
      else if (typeof error?.code === 'string') done({ ok: false, stdout: '', stderr: `Error: ${causeOf(error)}` });
      else if (error?.killed) done({ ok: false, stdout: '', stderr: `Error: it took over ${TIMEOUT_SECONDS} seconds` });
      else done({ ok: !error, stdout, stderr });
    }).stdin?.end();
  });
}

export async function runInScratch(
  program: string,
  args: readonly string[],
  entries: readonly ScratchEntry[],
  cwd: string,
): Promise<Output | undefined> {
  const scratch = mkdtempSync(join(tmpdir(), 'seaworthy-'));
  try {
    for (const entry of entries) {
      const path = resolve(scratch, entry.path);
      if (!path.startsWith(scratch + sep)) throw new Error('a path in it leads out of its folder');
      if ('copyOf' in entry) copy(resolve(cwd, entry.copyOf), path);
      else write(path, entry.content);
    }
    const output = await execute(program, args, scratch);
    return output && { ...output, stderr: output.stderr.replaceAll(scratch + sep, '') };
  } catch (error) {
    return { ok: false, stdout: '', stderr: `Error: ${causeOf(error)}` };
  } finally {
    rmSync(scratch, { recursive: true, force: true });
  }
}
