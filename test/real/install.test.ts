import { execFileSync, spawnSync } from 'node:child_process';
import { cpSync, existsSync, writeFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { expect, test } from 'vitest';
import { folder } from '../support/project.ts';
import { SHARED } from '../support/real.ts';

const run = (program, args, cwd) => execFileSync(program, args, { cwd, encoding: 'utf8', stdio: 'pipe' });

/** A repository of the files as they are now, so that packing does not rebuild `dist` under the other tests. */
function repository() {
  const root = folder();
  const files = run('git', ['ls-files', '-z', '--cached', '--others', '--exclude-standard']).split('\0');
  for (const file of files.filter((name) => name && existsSync(name))) cpSync(file, join(root, file));
  run('git', ['init', '--quiet'], root);
  run('git', ['add', '.'], root);
  run('git', ['-c', 'user.name=test', '-c', 'user.email=test@example.com', 'commit', '--quiet', '-m', 'test'], root);
  return root;
}

function expectMainJob(prefix) {
  const args = ['check', join(SHARED, 'corpus/helm-2019'), '--from', '1.15', '--to', '1.34'];
  const { status, stdout } = spawnSync(join(prefix, 'bin/seaworthy'), args, { cwd: prefix, encoding: 'utf8' });
  expect(status).toBe(1);
  expect(stdout).toMatch(/Kubernetes 1\.15 → 1\.34: not ready\. \d+ errors/);
}

test('the tarball gives a command, and a library with types', () => {
  const [source, prefix, project] = [repository(), folder(), folder({ 'package.json': '{"type": "module"}' })];
  const tarball = join(source, run('npm', ['pack', '--silent'], source).trim());
  run('npm', ['install', '--global', '--prefix', prefix, tarball]);
  expectMainJob(prefix);

  run('npm', ['install', tarball], project);
  const program = `import { check, type Report } from 'seaworthy';
    const report: Report = await check({ paths: [${JSON.stringify(resolve('examples'))}], to: '1.25' });
    console.log(report.findings[0]?.id);`;
  writeFileSync(join(project, 'main.ts'), program);
  run(resolve('node_modules/.bin/tsc'), ['--strict', '--module', 'nodenext', '--target', 'es2022', 'main.ts'], project);
  expect(run(process.execPath, ['main.js'], project)).toBe('kubernetes/batch-v1beta1-cronjob\n');
});

test('a git URL gives a command', () => {
  const prefix = folder();
  run('npm', ['install', '--global', '--install-links', '--prefix', prefix, `git+file://${repository()}`]);
  expectMainJob(prefix);
});
