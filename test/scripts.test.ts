import { describe, expect, test } from 'vitest';
import { fix } from '../src/index.ts';
import { blocking, checkFiles, checkText, cli, fixText, folder, places, read, slugs } from './support/project.ts';

const EXPORT = 'kubectl-get-flag-export';
const script = (body) => `#!/usr/bin/env bash\n${body}\n`;

describe('a call of kubectl', () => {
  test.each([
    'kubectl get pods --export',
    'kubectl -n shop --context=a get pods \\\n  --export=true',
    'kubectl --export get pods',
    'sudo -E -u ops env A=b timeout 30 /usr/local/bin/kubectl get pods --export',
    'if out=$(kubectl get pods --export | wc -l); then :; fi',
    'echo "pods: `kubectl get pods --export`"',
    'diff <(kubectl get pods --export) old.yaml',
    'save() { for n in a b; do "${KUBECTL}" get pods "--export"; done; }',
    'K="kubectl --context prod"\n$K get pods --export',
    'OPTS=(-o yaml --export)\nkubectl get pods "${OPTS[@]}"\nkubectl get svc "${OPTS[@]}"',
    'bash -ec "kubectl get pods --export"',
    "ssh -i key admin@host 'kubectl get pods --export'",
    'ssh host <<EOF\nkubectl get pods --export\nEOF',
    'ls | xargs -I{} kubectl get {} --export',
    'minikube kubectl -- get pods --export',
    'K=${KUBECTL_BIN:-kubectl}; $K get pods --export',
    'K="${BIN:-/opt/kubectl}"; sudo "$K" get pods --export',
    'K=$(command -v kubectl); $K get pods --export',
    "trap 'kubectl get pods --export' EXIT",
    'alias k=kubectl\nk get pods --export',
    'kc() { kubectl --context a "$@"; }\nkc get pods --export',
    'su - core -c "kubectl get pods --export"',
    'docker exec -i --user root -e A=b node kubectl get pods --export',
    'find . -exec kubectl get -f {} --export \\;',
    "echo 'kubectl get pods --export' | sh",
  ])('is found in %j', async (body) => {
    const { findings } = await checkText(script(body), { to: '1.20' });
    expect(slugs({ findings })).toEqual([EXPORT]);
    const { line, column, endColumn } = findings[0].location;
    expect(
      script(body)
        .split('\n')
        [line - 1].slice(column - 1, endColumn - 1),
    ).toBe('--export');
  });

  test.each([
    '# kubectl get pods --export',
    'echo kubectl get pods --export',
    'printf "%s" "kubectl get pods --export"',
    'cat <<EOF\nkubectl get pods --export\napiVersion: batch/v1beta1\nkind: CronJob\nEOF',
    'kubectl exec web -- tool --export',
    'kubectl get pods | tool --export',
    'kubectl neat get --export',
    'sudo apt-get install kubectl --export',
    'command -v kubectl get --export',
    'echo KUBELET_EXTRA_ARGS=--network-plugin=cni >&2',
    'echo KUBELET_EXTRA_ARGS=--network-plugin=cni | tee /dev/stderr',
    'echo "kubectl get pods --export" | tee -a run.log',
    `echo '{"apiVersion":"batch/v1beta1","kind":"CronJob"}' | jq .`,
  ])('is not imagined in %j', async (body) => {
    expect(slugs(await checkText(script(body), { to: '1.25' }))).toEqual([]);
  });
});

test.each([
  [
    'Makefile',
    'KUBECTL ?= kubectl\nsave: build\n\t@echo kubectl get --export\n\t-$(KUBECTL) get pods \\\n\t  -n $$NS --export > $@\n',
    5,
  ],
  ['tools.mk', 'K2 := $(LOCALBIN)/kubectl\nsave:\n\t$(K2) get pods --export\n', 3],
  ['rules.mk', 'PODS := $(shell kubectl get pods --export)\n', 1],
  [
    '.github/workflows/a.yml',
    'on: push\njobs:\n  a:\n    steps:\n      - run: |\n          ls\n          kubectl get ${{ inputs.kind }} --export\n',
    7,
  ],
  ['.gitlab-ci.yml', 'a:\n  script:\n    - !reference [.setup, script]\n    - "kubectl get pods --export"\n', 4],
  ['bin/save', '#!/bin/sh\r\nkubectl get pods \\\r\n --export\r\n', 3],
])('%s is read', async (name, text, line) => {
  const report = await checkFiles({ [name]: text }, { to: '1.20' });
  expect([slugs(report), places(report), report.gaps]).toEqual([[EXPORT], [`${name}:${line}`], []]);
});

test('a manifest in a here-document is checked and fixed where it stands', async () => {
  const manifest = (version) => `apiVersion: ${version} # old\nkind: CronJob\nmetadata:\n  name: \${NAME}\n`;
  const text = (version) => script(`cat <<EOF | kubectl apply -f -\n${manifest(version)}EOF`).replaceAll('\n', '\r\n');
  expect(places(await checkText(text('batch/v1beta1')))).toEqual(['-:3']);
  expect((await fixText(text('batch/v1beta1'))).text).toBe(text('batch/v1'));
});

test('a here-document that the shell reshapes is reported and left alone', async () => {
  const text = script(
    'kubectl apply -f - <<-EOF\n\tapiVersion: batch/v1beta1\n\tkind: CronJob\n\tmetadata:\n\t$(labels)\n\tEOF',
  );
  const result = await fixText(text);
  expect(result).toMatchObject({
    text,
    findings: [{ location: { line: 3, column: 14 }, fix: { applicability: 'manual' } }],
  });
});

test('a unit that a script writes is read as a unit', async () => {
  const text = script(
    'sudo tee /etc/systemd/system/kubelet.service <<EOF\n[Service]\nExecStart=/bin/kubelet --network-plugin=cni\nEOF',
  );
  expect(places(await checkText(text))).toEqual(['-:4']);
});

test.each([
  [
    'kubectl create ns a --dry-run -o yaml | kubectl apply --dry-run=false -f -',
    'kubectl create ns a --dry-run=client -o yaml | kubectl apply --dry-run=none -f -',
  ],
  ['kubectl apply --server-dry-run -f .  # try', 'kubectl apply --dry-run=server -f .  # try'],
  ['kubectl exec -it "$POD" -c app bash', 'kubectl exec -it "$POD" -c app -- bash'],
  [
    'kubectl drain a --delete-local-data\nkubectl drain b --delete-local-data',
    'kubectl drain a --delete-emptydir-data\nkubectl drain b --delete-emptydir-data',
  ],
  ['kubeadm alpha certs renew all', 'kubeadm certs renew all'],
  ['kubectl version \\\n  --short \\\n  --client', 'kubectl version \\\n  --client'],
  ['kubectl exec web ls -n 3', 'kubectl exec web ls -n 3'],
])('%j is fixed as %j', async (before, after) => {
  expect((await fixText(script(before))).text).toBe(script(after));
});

test('a fix waits for a kubectl that takes it', async () => {
  const { fixes, findings } = await fixText(script('kubectl apply --dry-run -f .'), { from: '1.17', to: '1.20' });
  expect([fixes, findings[0].fix.notBefore]).toEqual([[], { kubernetes: '1.18' }]);
});

test('a variable that may hold flags is a gap that does not block', async () => {
  const { gaps } = await checkText(script('kubectl delete pod $POD\nkubectl get pods $EXTRA_ARGS'));
  expect(gaps).toMatchObject([{ blocking: false, location: { line: 3 } }]);
});

test('a script that does not parse is a gap, and what comes before still counts', async () => {
  const report = await checkText(script('kubectl get pods --export\necho "open'));
  expect([slugs(report), blocking(report).length]).toEqual([[EXPORT], 1]);
});

test('no other word of a command line reaches the output', () => {
  const line = 'kubectl --token=MARKER get pods --export --password MARKER';
  const cwd = folder({ 'a.sh': script(line), 'b.yml': { job: { script: [line] } } });
  for (const format of ['text', 'json']) {
    const { stdout } = cli(['check', '.', '--all', '-o', format], { cwd });
    expect([stdout.includes('--export'), stdout.includes('MARKER')]).toEqual([true, false]);
  }
});

test('a script in a YAML string keeps its quoting', async () => {
  const workflow = (flag) =>
    `jobs:\n  a:\n    steps:\n      - run: "kubectl apply ${flag} -f \\"a b\\"" # first\n      - run: >-\n          kubectl apply\n          ${flag} -f .\n`;
  const cwd = folder({ 'ci.yml': workflow('--dry-run') });
  await fix({ paths: ['.'], cwd });
  expect(read(cwd, 'ci.yml')).toBe(workflow('--dry-run=client'));
});

const severities = ({ findings }) => findings.map(({ severity }) => severity);
const CRON_JOB = '{"apiVersion":"batch/v1beta1","kind":"CronJob","metadata":{"name":"a"}}';

test.each([
  ["echo 'KUBELET_EXTRA_ARGS=--network-plugin=cni' | sudo tee /etc/default/kubelet", 'kubelet-flag-network-plugin'],
  [
    'echo "KUBELET_EXTRA_ARGS=\\"--node-ip=$IP --network-plugin=cni\\"" >> /etc/default/kubelet',
    'kubelet-flag-network-plugin',
  ],
  [
    "printf 'A=%s\\nKUBELET_EXTRA_ARGS=--network-plugin=cni\\n' b > /etc/default/kubelet",
    'kubelet-flag-network-plugin',
  ],
  [`echo '${CRON_JOB}' | kubectl apply -f -`, 'batch-v1beta1-cronjob'],
  [`kubectl apply -f - <<< '${CRON_JOB}'`, 'batch-v1beta1-cronjob'],
  [`JOB='${CRON_JOB}'\nprintf '%s\\n' "$JOB" | kubectl apply -f -`, 'batch-v1beta1-cronjob'],
  [
    'echo -e "apiVersion: batch/v1beta1\\nkind: CronJob\\nmetadata:\\n  name: $N" | kubectl apply -f -',
    'batch-v1beta1-cronjob',
  ],
  ['kubectl get --raw /apis/batch/v1beta1/cronjobs', 'kubectl-raw-path'],
  ['kubectl config set-credentials a --exec-api-version=client.authentication.k8s.io/v1alpha1', 'exec-credential-flag'],
  ['kubectl create cronjob a --image=b --schedule="CRON_TZ=UTC 0 * * * *"', 'schedule-flag-time-zone'],
  ['kubectl get po -a', 'kubectl-get-flag-show-all'],
])('%j is an error', async (body, id) => {
  const report = await checkText(script(body), { from: '1.23', to: '1.32' });
  expect([slugs(report), severities(report), blocking(report)]).toEqual([[id], ['error'], []]);
});

test('a file that is echoed line by line is not taken for a whole one', async () => {
  const report = await checkText(script("echo 'if kubectl get pods; then' > a.sh\necho fi >> a.sh"));
  expect([report.findings, report.gaps]).toEqual([[], []]);
});

test.each([
  ['kubectl version --short 2>/dev/null || kubectl version', ['warning']],
  ['v=$(kubectl version --short | head -1) || v=$(kubectl version)', ['warning']],
  ['kubectl get psp || exit 0', ['warning']],
  ['if kubectl get psp >/dev/null 2>&1; then kubectl delete psp/a; fi', ['warning', 'warning']],
  ['if kubectl api-resources | grep -q psp; then kubectl delete psp a; fi', ['warning']],
  ['if kubectl get ns a; then kubectl get ns --export; kubectl get psp; fi', ['error', 'error']],
  ['kubectl get psp || exit 1', ['error']],
  ['kubectl get psp || die "no"', ['error']],
  ['kubectl get psp || failed=1', ['error']],
  ['kubectl get psp || { echo no; exit 1; }', ['error']],
  ['kubectl get ns || kubectl get psp', ['error']],
  ['if ! kubectl get psp; then exit 1; fi', ['error']],
  ['if kubectl get psp; then :; else exit 1; fi', ['error']],
  ['if [ -n "$(kubectl get psp)" ]; then :; fi', ['error']],
  ['until kubectl get psp; do sleep 1; done', ['error']],
])('%j gives %j', async (body, expected) => {
  expect(severities(await checkText(script(body)))).toEqual(expected);
});

test.each([
  'DRY="--dry-run"; kubectl apply -f a $DRY; rsync -a $DRY src/ dst/',
  'DRY="--dry-run"; kubectl apply -f a $DRY; [ "$DRY" = --dry-run ] && echo dry',
  'DRY="--dry-run"; kubectl apply -f a $DRY; kubectl exec a -- rsync $DRY b c',
  'export DRY="--dry-run"; kubectl apply -f a $DRY; ./sync.sh',
  'F="--logtostderr=true"; kubectl get pods "$F"',
  'F="--logtostderr=true"; kubectl get pods ${F:--v=9}',
  `echo '${CRON_JOB}' | kubectl apply -f -`,
])('%j is reported and not edited', async (body) => {
  const result = await fixText(script(body), { unsafe: true });
  expect([result.text, severities(result)]).toEqual([script(body), expect.arrayContaining([expect.any(String)])]);
});

test.each([
  ['D="--dry-run"; kubectl apply -f a $D; kubectl create ns b "$D"', '"--dry-run"', '"--dry-run=client"'],
  ['F="--logtostderr=true"; kubectl get pods $F', '--logtostderr=true', ''],
  ['F=(-A --logtostderr); kubectl get pods "${F[@]}"', ' --logtostderr', ''],
  ['K="kubectl --logtostderr"; $K get pods; $K version', ' --logtostderr', ''],
])('%j is edited, as only kubectl reads the variable', async (body, from, to) => {
  expect((await fixText(script(body))).text).toBe(script(body.replace(from, to)));
});

describe('kubectl 1.17 in a CI file', () => {
  const [image, run] = ['bitnami/kubectl:1.17', 'kubectl drain n --delete-local-data'];
  const setup = { uses: 'azure/setup-kubectl@v4', with: { version: 'v1.17.5' } };
  const task = (spec) => ({ apiVersion: 'tekton.dev/v1', kind: 'Task', metadata: { name: 'a' }, spec });
  const outcome = async (file) => {
    const { findings } = await checkText(file, { from: '1.30', to: '1.31' });
    return findings.map(({ severity, fix }) => `${severity} ${fix?.applicability}`);
  };

  test.each([
    { j: { image, script: [run] } },
    { j: { image, script: [`${run} || true`] } },
    { default: { image: { name: image } }, j: { script: [run] } },
    { '.base': { image }, j: { extends: '.base', script: [run] } },
    { jobs: { j: { container: image, steps: [{ run }] } } },
    { jobs: { j: { steps: [setup, { run }] } } },
    task({ steps: [{ image, script: run }] }),
    task({ stepTemplate: { image }, steps: [{ script: run }] }),
  ])('gives a warning and no edit in %j', async (file) => {
    expect(await outcome(file)).toEqual(['warning manual']);
  });

  test.each([
    [{ image, j: { image: 'bitnami/kubectl', script: [run] } }, 'error safe'],
    [{ jobs: { j: { steps: [{ run }, setup] } } }, 'error safe'],
    [{ '.base': { script: [run] }, j: { image, extends: '.base' } }, 'error manual'],
    [{ j: { image, script: ['kubectl get psp'] } }, 'error undefined'],
  ])('does not excuse %j', async (file, expected) => {
    expect(await outcome(file)).toEqual([expected]);
  });
});

test('a command that is refused is not labelled as accepted', () => {
  const { stdout } = cli(['check', '.', '--to', '1.31'], { cwd: folder({ 'a.sh': script('kubectl exec pod ls') }) });
  expect(stdout).toContain('^ this will fail');
});

test('a template that doubles its dollars is read as the shell will see it', async () => {
  const report = await checkFiles({
    'a.sh': 'for a in $${LIST[@]}; do echo "$${a//+/_}" $$(kubectl version --short); done\n',
  });
  expect([slugs(report), report.gaps]).toEqual([['kubectl-version-flag-short'], []]);
});

test('a script with bare carriage returns is read and fixed line by line', async () => {
  const script = (flag) => `#!/bin/sh\rkubectl drain a \\\r  ${flag}\r`;
  const cwd = folder({ 'a.sh': script('--delete-local-data') });
  await fix({ paths: ['.'], cwd, to: '1.34' });
  expect(read(cwd, 'a.sh')).toBe(script('--delete-emptydir-data'));
});

test('tests for Bats are read as shell', async () => {
  const report = await checkFiles({ 'a.bats': '@test "it has a version" {\n  kubectl version --short\n}\n' });
  expect([places(report), report.gaps]).toEqual([['a.bats:2'], []]);
});

test.each([
  [{ image: 'bitnami/kubectl', args: ['version', '--short'] }, 1],
  [{ image: 'tools', command: ['kubectl'], args: ['version', '--short', '$(params.more)'] }, 1],
  [{ image: 'tools', command: ['sh', '-c', 'kubectl version --short'] }, 1],
  [{ image: 'tools', command: ['echo'], args: ['kubectl version --short'] }, 0],
])('a Tekton step is read as a container: %j', async (step, amount) => {
  const spec = { tasks: [{ name: 'a', taskSpec: { steps: [step] } }] };
  const { findings } = await checkText({
    apiVersion: 'tekton.dev/v1',
    kind: 'Pipeline',
    metadata: { name: 'a' },
    spec,
  });
  expect(findings.map(({ id }) => id)).toEqual(Array(amount).fill('kubernetes/kubectl-version-flag-short'));
});
