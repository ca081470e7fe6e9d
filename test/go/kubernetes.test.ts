import { expect, test } from 'vitest';
import { checkGo, fixGo, go, goMod, verdicts } from './support.ts';

const func = (statement) =>
  `func f(c kubernetes.Interface, n *corev1.Node, s *corev1.ServiceAccount) {\n\t${statement}\n}`;
const WEBHOOK = '// +kubebuilder:webhook:path=/v,groups=networking.k8s.io,resources=ingresses,versions=v1beta1';

test.each([
  ['1.24', '1.25', 'error kubernetes/go-api-version', func('c.EventsV1beta1().Events("a")')],
  ['1.18', '1.19', 'warning kubernetes/go-api-version', func('c.CoreV1().ComponentStatuses()')],
  ['1.32', '1.33', 'warning kubernetes/go-api-version', func('c.CoreV1().Endpoints("a")')],
  ['1.24', '1.25', 'error kubernetes/go-api-version', func('c.BatchV1beta1(). // nightly\n\t\tCronJobs("a")')],
  [
    '1.21',
    '1.22',
    'error kubernetes/go-api-version',
    'var g = schema.GroupVersion{Group: "extensions", Version: "v1beta1"}.WithKind("Ingress")',
  ],
  [
    '1.21',
    '1.22',
    'error kubernetes/go-api-version',
    'var g = extensions.SchemeGroupVersion.WithResource("ingresses")',
  ],
  ['1.24', '1.25', 'error kubernetes/go-api-version', func('u.SetAPIVersion("batch/v1beta1")\n\tu.SetKind("CronJob")')],
  [
    '1.24',
    '1.25',
    'error kubernetes/go-api-version',
    'var u = map[string]any{"apiVersion": "batch/v1beta1", "kind": "CronJob"}',
  ],
  [
    '1.21',
    '1.22',
    'warning kubernetes/go-rbac-marker',
    '// +kubebuilder:rbac:groups=extensions,resources=ingresses,verbs=get',
  ],
  ['1.21', '1.22', 'error kubernetes/go-webhook-marker', WEBHOOK],
  ['1.19', '1.20', 'error kubernetes/go-self-link', func('print(n.SelfLink)')],
  ['1.23', '1.24', 'error kubernetes/go-token-secret', func('print(s.Secrets[0].Name)')],
  ['1.32', '1.33', 'error kubernetes/go-proxy-version', func('print(n.Status.NodeInfo.KubeProxyVersion)')],
  ['1.14', '1.15', 'warning kubernetes/go-device-path', func('print(n.Status.VolumesAttached[0].DevicePath)')],
  [
    '1.20',
    '1.21',
    'warning kubernetes/go-token-file',
    func('os.ReadFile("/var/run/secrets/kubernetes.io/serviceaccount/token")'),
  ],
  [
    '1.33',
    '1.34',
    'warning kubernetes/go-apparmor-annotation',
    func('print(n.Annotations["container.apparmor.security.beta.kubernetes.io/app"])'),
  ],
  ['1.15', '1.16', 'warning kubernetes/go-scheduler-events', func('print(e.Reason == "FailedScheduling", e.Count)')],
])('from %s to %s gives the %s', async (from, to, verdict, body) => {
  expect(await verdicts(body, to, from)).toEqual([verdict]);
  expect(await verdicts(body, from, from)).not.toContain(verdict);
});

test.each([
  ['a string', 'var s = "batch/v1beta1"'],
  ['a marker in a string', `var s = \`\n${WEBHOOK}\n\``],
  ["another project's client", func('istio.NetworkingV1beta1().Gateways("a")')],
  ['a field of the same name', 'type disk struct{ SelfLink string }\nfunc f(d disk) string { return d.SelfLink }'],
  ['a variable that hides a package', 'var _ corev1.Pod\nfunc f(corev1 T) { print(corev1.Endpoints) }'],
])('quiet: %s', async (_, body) => {
  expect(await verdicts(body, '1.34', '1.14')).toEqual([]);
});

test.each([
  ['1.18', '`networking.k8s.io/v1beta1`'],
  ['1.22', '`networking.k8s.io/v1`'],
])('an Ingress is sent to the version that %s serves', async (to, version) => {
  expect((await checkGo('var i = &extensions.Ingress{}', to)).findings[0].advice).toContain(version);
});

test.each([
  ['var i = &extensions.Ingress{}', 'PathType'],
  ['var d = &extensions.Deployment{Spec: extensions.DeploymentSpec{}}', 'Selector'],
  ['var d, i, add = &extensions.Deployment{}, &extensions.Ingress{}, extensions.AddToScheme', 'different ways'],
])('%s is left, and the reason is given', async (body, reason) => {
  const { text, findings } = await fixGo(body, '1.22');
  expect([text, findings[0].fix.caveat]).toEqual([go(body), expect.stringContaining(reason)]);
});

test("a move waits for the release that go.mod's client-go has it in", async () => {
  const files = { 'go.mod': goMod('k8s.io/client-go v0.20.4'), 'a.go': go('var j = &batchv1beta1.CronJob{}') };
  const { text, findings } = await fixGo(files, '1.25');
  expect([text, findings[0].fix.notBefore]).toEqual([files['a.go'], { kubernetes: '1.21' }]);
});

test('an old version that is a fallback is a warning, and is left', async () => {
  const body = func('c.Discovery().ServerGroups()\n\tc.BatchV1().CronJobs("a")\n\tc.BatchV1beta1().CronJobs("a")');
  expect(await fixGo(body, '1.25')).toMatchObject({ text: go(body), findings: [{ severity: 'warning' }] });
});

test('an object that is only decoded is a warning', async () => {
  expect(await verdicts(func('scheme.Convert(u, &batchv1beta1.CronJob{}, nil)'), '1.25')).toEqual([
    'warning kubernetes/go-api-version',
  ]);
});
