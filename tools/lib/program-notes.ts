import * as v from 'valibot';
import { readYaml } from './read-yaml.ts';

const release = v.optional(v.pipe(v.string(), v.regex(/^\d+\.\d+$/)));
const [text, names] = [v.optional(v.string()), v.optional(v.array(v.string()), [])];

const row = v.strictObject({
  of: names,
  flags: names,
  commands: names,
  gates: names,
  kubeadmGates: names,
  plugins: names,
  configs: names,
  short: text,
  removed: release,
  deprecated: release,
  locked: release,
  lockedTo: v.optional(v.boolean(), true),
  renamed: text,
  values: v.optional(v.record(v.string(), v.string())),
  ignored: release,
  idleUnlessOff: text,
  inert: release,
  when: text,
  assumes: text,
  advice: text,
  atMost: v.optional(v.literal('warning')),
  source: v.optional(
    v.union([
      v.string(),
      v.pipe(
        v.number(),
        v.transform((number) => `https://github.com/kubernetes/kubernetes/pull/${number}`),
      ),
    ]),
  ),
});

export type ProgramNote = v.InferOutput<typeof row>;

/** The curated rows, by the key of each thing that they name. */
export function readProgramNotes(path: string): Map<string, ProgramNote> {
  const entries = readYaml(path, v.array(row)).flatMap((note) =>
    [
      ...note.of.flatMap((owner) => [
        ...note.flags.map((name) => `flag ${owner} --${name}`),
        ...note.commands.map((name) => `command ${owner} ${name}`),
      ]),
      ...note.gates.map((name) => `gate ${name}`),
      ...note.kubeadmGates.map((name) => `kubeadm-gate ${name}`),
      ...note.plugins.map((name) => `admission ${name}`),
      ...note.configs.map((name) => `config ${name}`),
    ].map((key): [string, ProgramNote] => [key, note]),
  );
  const repeated = entries.find(([key], index) => entries.findIndex(([other]) => other === key) !== index);
  if (repeated) throw new Error(`${path}: two rows name ${repeated[0]}`);
  return new Map(entries);
}
