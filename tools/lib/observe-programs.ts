import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { devNull, tmpdir } from 'node:os';
import { join } from 'node:path';
import { COMPONENTS, TOOLS } from '../../src/model/programs.ts';
import { isBefore, type Release } from '../../src/model/release.ts';
import { refusedSwitches } from './api-switches.ts';
import { describes, type Help, parseHelp } from './help-text.ts';
import { askAboutFlag, commandLine, outputOf } from './probe.ts';

/** What is true of each thing, by a key such as `flag kubelet --port` or `gate Foo`. A thing that is absent has no entry. */
export type Traits = Map<string, string[]>;

const INERT = /(?:no effect|no-?op|non-functional|is ignored|does nothing)(?! when| if)/i;
const CONFIG_VERSIONS = ['v1alpha1', 'v1alpha2', 'v1alpha3', 'v1beta1', 'v1beta2', 'v1beta3', 'v1beta4', 'v1'];

function deprecation(text: string): string[] {
  if (/should be set via the config file|ignored if a config file/.test(text)) return ['superseded'];
  return ['deprecated', ...(INERT.test(text) ? ['inert'] : [])];
}

/** The binaries of one release. None is started: each run ends at `--help` or at a setting that it refuses. */
export class Binaries {
  readonly traits: Traits = new Map();
  private readonly tried = new Set<string>();

  private constructor(
    private readonly folder: string,
    readonly version: string,
    readonly release: Release,
  ) {}

  static async open(folder: string): Promise<Binaries> {
    const [, version, release] = /v((\d+\.\d+)\.\d+)/.exec(await outputOf([`${folder}/kubelet`, '--version'])) ?? [];
    if (!version || !release) throw new Error(`${folder}/kubelet does not say its version`);
    return new Binaries(folder, version, release);
  }

  private note(owner: string, { flags }: Help): void {
    for (const [name, { takesValue, short, text }] of flags) {
      const isDeprecated = /DEPRECATED|(?:^|\W)Deprecated[:.,]/.test(text.replace(/\w+=true\|false \(.*?\)/g, ''));
      const traits = [
        ...(takesValue ? ['valued'] : []),
        ...(short ? [`-${short}`] : []),
        ...(isDeprecated ? deprecation(text) : []),
      ];
      this.traits.set(`flag ${owner} --${name}`, traits);
    }
  }

  private async readCommand(program: string, command: string): Promise<void> {
    const owner = `${program} ${command}`.trim();
    if (this.tried.has(owner)) return;
    this.tried.add(owner);
    const text = await outputOf([`${this.folder}/${program}`, ...command.split(' ').filter(Boolean), '--help']);
    const help = parseHelp(text);
    const name = command.split(' ').at(-1);
    // A command that only groups others prints no usage of its own, but its parent lists it.
    const isListed = this.traits.has(`command ${owner}`);
    if (command !== '' && !isListed && !describes(text, program, command)) return;
    if (command !== '')
      this.traits.set(`command ${owner}`, [
        ...(help.isDeprecated ? ['deprecated'] : []),
        ...help.aliases.filter((alias) => alias !== name).map((alias) => `=${alias}`),
      ]);
    this.note(owner, owner === 'kubectl' ? parseHelp(await outputOf([`${this.folder}/kubectl`, 'options'])) : help);
    const children = help.children.map((child) => `${command} ${child}`.trim()).filter((child) => child !== 'options');
    for (const child of children)
      if (!this.traits.has(`command ${program} ${child}`)) this.traits.set(`command ${program} ${child}`, []);
    await Promise.all(children.map((child) => this.readCommand(program, child)));
  }

  /** What the help texts show. */
  async readHelp(): Promise<void> {
    await Promise.all([...COMPONENTS, ...TOOLS].map((program) => this.readCommand(program, '')));
    const text = await outputOf([`${this.folder}/kube-apiserver`, '--help']);
    for (const [, name, preset] of text.matchAll(/(\w+)=true\|false \(\w+ - default=(\w+)\)/g)) {
      this.traits.set(`gate ${name}`, [preset === 'true' ? 'on' : 'off']);
    }
    const init = await outputOf([`${this.folder}/kubeadm`, 'init', '--help']);
    for (const [, name, stage, preset] of init.matchAll(/(\w+)=true\|false \((?:(\w+) - )?default=(\w+)\)/g)) {
      const traits = [preset === 'true' ? 'on' : 'off', ...(stage === 'DEPRECATED' ? ['deprecated'] : [])];
      this.traits.set(`kubeadm-gate ${name}`, traits);
    }
    const plugins = /list of admission plugins: (.*?)\./.exec(
      parseHelp(text).flags.get('enable-admission-plugins')?.text ?? '',
    );
    for (const name of plugins?.[1]?.split(', ') ?? []) this.traits.set(`admission ${name}`, []);
  }

  /** Asks about each of these commands and flags that the help does not show. */
  async askAbout(keys: readonly string[]): Promise<void> {
    for (const key of keys.filter((one) => one.startsWith('command ')).sort()) {
      const [, program = '', ...words] = key.split(' ');
      await this.readCommand(program, words.join(' '));
    }
    const ask = async (key: string): Promise<void> => {
      const [, program = '', command = '', name = ''] = /^flag (\S+) ?(.*?) --(.*)$/.exec(key) ?? [];
      if (command !== '' && !this.traits.has(`command ${program} ${command}`)) return;
      const { isAccepted, notice } = await askAboutFlag(commandLine(this.folder, program, command), name);
      if (isAccepted) this.traits.set(key, notice === undefined ? [] : deprecation(notice));
    };
    await Promise.all(keys.filter((key) => key.startsWith('flag ') && !this.traits.has(key)).map(ask));
  }

  /** From 1.31 gates are checked after `--help` is honoured. A missing kubeconfig then stops the scheduler. */
  private setGates(settings: readonly string[]): Promise<string> {
    if (isBefore(this.release, '1.31'))
      return outputOf([`${this.folder}/kube-apiserver`, '--help', `--feature-gates=${settings}`]);
    const flags = ['--secure-port=0', `--kubeconfig=${devNull}/absent`, `--feature-gates=${settings}`];
    return outputOf([`${this.folder}/kube-scheduler`, ...flags]);
  }

  async askAboutGates(names: readonly string[]): Promise<void> {
    const ask = async (name: string): Promise<void> => {
      const on = await this.setGates([`${name}=true`]);
      if (new RegExp(`unrecognized feature gate: ${name}\\b`).test(on)) return;
      const locked = /feature is locked to (\w+)/.exec(on + (await this.setGates([`${name}=false`])))?.[1];
      const preset = locked === 'false' ? 'off' : locked || on.includes(`GA feature gate ${name}=`) ? 'on' : undefined;
      this.traits.set(`gate ${name}`, [...(preset ? [preset] : []), ...(locked ? ['locked'] : [])]);
    };
    await Promise.all(names.filter((name) => !this.traits.has(`gate ${name}`)).map(ask));
  }

  /** kubeadm has gates of its own, and its help hides some. Given a version, listing images looks nothing up. */
  async askAboutKubeadmGates(names: readonly string[]): Promise<void> {
    const list = [`${this.folder}/kubeadm`, 'config', 'images', 'list', `--kubernetes-version=v${this.version}`];
    const ask = async (name: string): Promise<void> => {
      const output = await outputOf([...list, `--feature-gates=${name}=true`]);
      if (!output.includes('unrecognized feature-gate key'))
        this.traits.set(`kubeadm-gate ${name}`, output.includes('deprecated') ? ['deprecated'] : []);
    };
    await Promise.all(names.filter((name) => !this.traits.has(`kubeadm-gate ${name}`)).map(ask));
  }

  async askAboutSwitches(names: readonly string[]): Promise<void> {
    const refused = await refusedSwitches(this.folder, names);
    for (const name of names) if (!refused.includes(name)) this.traits.set(`switch ${name}`, []);
  }

  /** The files name all that the programs would otherwise look up, and a kubeconfig that does not exist. */
  async askAboutConfigs(): Promise<void> {
    const scratch = mkdtempSync(join(tmpdir(), 'seaworthy-probe-'));
    const load = (text: string, ...command: string[]): Promise<string> => {
      writeFileSync(join(scratch, 'config.yaml'), text);
      return outputOf([...command, `--config=${join(scratch, 'config.yaml')}`]);
    };
    for (const version of CONFIG_VERSIONS) {
      const [kubeadm, scheduler] = [`kubeadm.k8s.io/${version}`, `kubescheduler.config.k8s.io/${version}`];
      const node = `localAPIEndpoint: {advertiseAddress: 192.0.2.1}\nnodeRegistration: {name: node, criSocket: "unix://${scratch}/absent"}`;
      const both = `apiVersion: ${kubeadm}\nkind: InitConfiguration\n${node}\n---\napiVersion: ${kubeadm}\nkind: ClusterConfiguration\nkubernetesVersion: v${this.version}\n`;
      const images = await load(both, `${this.folder}/kubeadm`, 'config', 'images', 'list');
      if (/\/kube-apiserver:v/.test(images))
        this.traits.set(`config ${kubeadm}`, images.includes('deprecated API') ? ['deprecated'] : []);
      const settings = `apiVersion: ${scheduler}\nkind: KubeSchedulerConfiguration\nclientConnection: {kubeconfig: ${scratch}/absent}\n`;
      const loaded = await load(
        settings,
        `${this.folder}/kube-scheduler`,
        `--write-config-to=${devNull}`,
        `--cert-dir=${scratch}`,
        '--secure-port=0',
      );
      if (!loaded.includes('no kind "KubeSchedulerConfiguration"')) this.traits.set(`config ${scheduler}`, []);
    }
    rmSync(scratch, { recursive: true });
  }
}
