import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import yaml from 'js-yaml';
import { expect, test } from 'vitest';
import { rehearse } from '../../src/api/rehearse.ts';
import { plan } from '../../src/index.ts';
import { groupBy } from '../../src/model/collections.ts';
import { CORPUS, verdicts } from '../support/corpus.ts';
import { asYaml, blocking, cli, folder } from '../support/project.ts';
import { apiserver } from '../support/real.ts';

/** Each corpus file, cut down to the objects that 1.17 accepts. */
function acceptedFiles() {
  const isWanted = ({ kind, verdicts: by }) => by['1.17'].status === 'accepted' && kind !== 'PodSecurityPolicy';
  const files = [...groupBy(verdicts().filter(isWanted), ({ file }) => file)].map(([file, objects]) => {
    const lines = readFileSync(join(CORPUS, file), 'utf8').split('\n');
    const documentAt = (line) => {
      const [first, end] = [(_, index) => index < line - 1, (_, index) => index >= line].map((isOnSide) =>
        lines.map((text, index) => text.startsWith('---') && isOnSide(text, index)),
      );
      return lines.slice(first.lastIndexOf(true) + 1, end.includes(true) ? end.indexOf(true) : undefined).join('\n');
    };
    const textOf = ({ line, item }) =>
      item === undefined ? documentAt(line) : asYaml(yaml.load(documentAt(line)).items[item]);
    return [file.replace(/\.json$/, '.yaml'), objects.map(textOf).join('\n---\n')];
  });
  return { files: Object.fromEntries(files), count: verdicts().filter(isWanted).length };
}

test('a plan from 1.17 to 1.25, followed step by step, leaves nothing that the next server refuses', async () => {
  const { files, count } = acceptedFiles();
  const cwd = folder(files);
  const follow = ({ commands }) => {
    for (const [, ...args] of commands)
      expect(blocking(JSON.parse(cli([...args, '-o', 'json'], { cwd }).stdout))).toEqual([]);
  };
  const refusals = async (to) => {
    const { findings, rehearsal } = await rehearse({
      paths: ['.'],
      cwd,
      to,
      binaries: [apiserver('bin', to), apiserver('tools')],
    });
    expect(rehearsal.objects).toBe(count);
    return findings
      .filter(({ id }) => id === 'rehearsal/refused')
      .map(({ location, message }) => `${to} ${location.file}:${location.line} ${message}`);
  };
  const { now, steps } = await plan({ paths: ['.'], cwd, from: '1.17', to: '1.25' });
  expect(steps.map(({ to }) => to)).toEqual(['1.18', '1.19', '1.20', '1.21', '1.22', '1.23', '1.24', '1.25']);
  expect(count).toBeGreaterThan(2500);

  const released = apiserver('minors').split(/\s+/);
  follow(now);
  expect(await refusals('1.17')).toEqual([]);
  for (const { from, to, before, after } of steps) {
    follow(before);
    // What is fixed before a step is deployed on the release that still runs.
    if (before.commands.length > 0 && released.includes(from)) expect(await refusals(from)).toEqual([]);
    follow(after);
    if (released.includes(to)) expect(await refusals(to)).toEqual([]);
  }
});
