import { execFile } from 'node:child_process';
import { existsSync, rmSync } from 'node:fs';
import { homedir } from 'node:os';
import { delimiter, join } from 'node:path';
import { promisify } from 'node:util';
import { UsageError } from '../../model/errors.ts';
import { type Release, releaseIn } from '../../model/release.ts';

export interface Binaries {
  server: string;
  etcd: string;
  version: string;
}

const run = promisify(execFile);

async function findIn(folders: readonly string[], release: Release, seen: string[]): Promise<Binaries | undefined> {
  const all = (name: string): string[] =>
    folders.map((folder) => join(folder, name)).filter((path) => existsSync(path));
  const [etcd] = all('etcd');
  for (const server of all('kube-apiserver')) {
    const { stdout } = await run(server, ['--version'], { timeout: 30_000 }).catch(() => ({ stdout: '' }));
    const version = /v\d\S*/.exec(stdout)?.[0] ?? 'unknown';
    if (releaseIn(version) === release && etcd) return { server, etcd, version };
    seen.push(releaseIn(version) === release ? 'there is no etcd' : `${server} is ${version}`);
  }
  return undefined;
}

async function install(prefix: string, release: Release): Promise<void> {
  try {
    await run(
      'micromamba',
      ['create', '-q', '-y', '-p', prefix, '-c', 'conda-forge', `kubernetes-server=${release}`, 'etcd'],
      { maxBuffer: 2 ** 26 },
    );
  } catch (error) {
    rmSync(prefix, { recursive: true, force: true });
    const isMissing = (error as NodeJS.ErrnoException).code === 'ENOENT';
    throw new UsageError(
      isMissing
        ? '--install needs `micromamba` on PATH'
        : `micromamba could not install Kubernetes ${release}; conda-forge has no build of some releases`,
    );
  }
}

/** The API server of a release and any etcd: from the folders given, KUBEBUILDER_ASSETS, PATH or the cache. */
export async function findBinaries(release: Release, given: readonly string[], mayInstall: boolean): Promise<Binaries> {
  const { KUBEBUILDER_ASSETS, PATH = '', XDG_CACHE_HOME } = process.env;
  const prefix = join(XDG_CACHE_HOME || join(homedir(), '.cache'), 'seaworthy', `kubernetes-${release}`);
  const folders = [...given, KUBEBUILDER_ASSETS ?? '', ...PATH.split(delimiter), join(prefix, 'bin')].filter(Boolean);
  const seen: string[] = [];
  let found = await findIn(folders, release, seen);
  if (!found && mayInstall) {
    await install(prefix, release);
    found = await findIn(folders, release, []);
  }
  if (found) return found;
  throw new UsageError(
    `no kube-apiserver ${release} and etcd were found${seen.length > 0 ? ` (${seen.join('; ')})` : ''}. Add --install to get them from conda-forge with micromamba, or give their folder with --binaries, such as the one from \`setup-envtest use ${release} -p path\``,
  );
}
