// Records one Kubernetes release in knowledge/kubernetes/generated. See docs/adding-a-release.md.
import { fileURLToPath } from 'node:url';
import { Command } from 'commander';
import { ApiServer } from './lib/api-server.ts';
import { readLifecycleTable } from './lib/lifecycle.ts';
import { observeFile } from './lib/observe-file.ts';
import { observeServers } from './lib/observe-server.ts';
import { readOpenApiFile } from './lib/open-api.ts';
import { readProgramNotes } from './lib/program-notes.ts';
import { generatePrograms } from './lib/program-store.ts';
import { type Observation, readStore, record, writeStore } from './lib/store.ts';

const program = new Command('generate')
  .option('--lifecycle <file>', 'a table of defaults, deprecations and removals')
  .option(
    '--out <folder>',
    'the folder to update',
    fileURLToPath(new URL('../knowledge/kubernetes/generated', import.meta.url)),
  );
const options = (): { lifecycle?: string; out: string } => program.opts();

function save(observation: Observation): void {
  const { out } = options();
  writeStore(out, record(readStore(out), observation));
  console.log(`${observation.release}: ${observation.apis.size} APIs from ${observation.provenance.source}`);
}

program
  .command('server')
  .argument('<default>', 'kubeconfig of a server with default settings and no CRDs')
  .argument('<all>', 'kubeconfig of a server of the same release with every API on')
  .action(async (plain: string, full: string) => {
    save(await observeServers(new ApiServer(plain), new ApiServer(full), readLifecycleTable(options().lifecycle)));
  });

program
  .command('openapi')
  .argument('<release>', 'such as 1.38')
  .argument('<file>', 'an OpenAPI 2 document, as .json or .json.gz')
  .option('--source <text>', "where the file comes from (default: the file's `origin` field)")
  .action((release: string, file: string, { source }: { source?: string }) => {
    if (!/^\d+\.\d+$/.test(release)) program.error('give the release as MAJOR.MINOR');
    const document = readOpenApiFile(file);
    const origin = source ?? document.origin ?? program.error('say where the file comes from with --source');
    save(
      observeFile(release, document, origin, readLifecycleTable(options().lifecycle), readStore(options().out).apis),
    );
  });

program
  .command('programs')
  .argument('<folders...>', 'each with the kubelet, kubectl, kubeadm, kube-proxy and control plane of one release')
  .option('--gate-tables <folder>', 'names of gates to ask about, and the gates of releases with no binary')
  .action((folders: string[], { gateTables }: { gateTables?: string }) => {
    const notes = readProgramNotes(fileURLToPath(new URL('../knowledge/kubernetes/programs.yaml', import.meta.url)));
    return generatePrograms(options().out, folders, [...notes.keys()], gateTables);
  });

await program.parseAsync();
