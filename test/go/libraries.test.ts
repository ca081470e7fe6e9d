import { describe, expect, test } from 'vitest';
import { checkGo, fixGo, go, goMod, verdicts } from './support.ts';

const CAPI = 'cluster-api@1.5';
const validator = (result) => `type T struct{}
func (t *T) ValidateCreate() ${result} { panic(0) }
func (t *T) ValidateUpdate(old runtime.Object) ${result} { panic(0) }
func (t *T) ValidateDelete() ${result} { panic(0) }
func setup(mgr ctrl.Manager) error { return ctrl.NewWebhookManagedBy(mgr).For(&T{}).Complete() }`;
const collector = `type logs struct{}
var _ framework.ClusterLogCollector = logs{}
func (logs) CollectMachineLog(context.Context, client.Client, *clusterv1.Machine, string) error { return nil }
func (logs) CollectMachinePoolLog(context.Context, client.Client, *expv1.MachinePool, string) error { return nil }`;
const withPools = (body) => ({
  'a.go': go(body).replace('import (', 'import (\n\texpv1 "sigs.k8s.io/cluster-api/exp/api/v1beta1"'),
});
const pinned = (text, files = {}) => ({ 'a.go': go('var _ clusterv1.Cluster'), 'go.mod': goMod() + text, ...files });

// Its other items add something that a provider may use: MachinePool Machines, the annotation of `clusterctl move`,
// `GetTypedConfigOwner`, the profiler, and `WorkloadKubernetesVersion` in upgrade tests. The kubeconfig's label is a
// matter of objects.
describe('the guide from Cluster API 1.4 to 1.5', () => {
  test.each([
    ['Go 1.20', 'warning cluster-api/go-version', pinned('go 1.19\n')],
    ['kind 0.20', 'warning cluster-api/go-version', pinned('require sigs.k8s.io/kind v0.17.0\n')],
    [
      'controller-runtime 0.15',
      'warning cluster-api/go-version',
      pinned('require sigs.k8s.io/controller-runtime v0.14.6\n'),
    ],
    [
      'controller-tools 0.12',
      'warning cluster-api/go-version',
      pinned('', { Makefile: 'CONTROLLER_GEN_VER := v0.11.3\n' }),
    ],
    ['v1alpha4 is deprecated', 'warning cluster-api/go-symbol', 'var _ alpha4.Cluster'],
    ['v1alpha3 is not served', 'error cluster-api/go-v1alpha3', 'var c = &alpha3.Cluster{}'],
    ['DefaultIndexes', 'warning cluster-api/go-symbol', 'var i = remote.DefaultIndexes'],
    ['the gate of the lazy mapper', 'error cluster-api/go-symbol', 'var g = feature.LazyRestmapper'],
    ['CollectInfrastructureLogs', 'error cluster-api/go-interface', withPools(collector)],
    ['ClusterToObjectsMapper', 'warning cluster-api/go-symbol', 'var m = util.ClusterToObjectsMapper'],
    ['webhook warnings', 'error controller-runtime/go-validator-warnings', validator('error')],
    ['manager options', 'warning controller-runtime/go-symbol', 'var o = ctrl.Options{Port: 9443}'],
    ['the builder', 'error controller-runtime/go-signature', 'var k = &source.Kind{Type: nil}'],
    [
      'the context of handlers',
      'error controller-runtime/go-handler-context',
      'var f handler.MapFunc = func(client.Object) []ctrl.Request { return nil }',
    ],
    [
      'calls of map functions',
      'error controller-runtime/go-handler-context',
      'var r = util.ClusterToInfrastructureMapFunc(c, g, l, o)(nil)',
    ],
    ['polls', 'warning controller-runtime/go-wait-poll', 'var e = wait.PollImmediateWithContext(c, 1, 0, f)'],
    [
      'the fake client',
      'error controller-runtime/go-fake-status',
      'func f() {\n\tc := fake.NewClientBuilder().Build()\n\tc.Status().Update(nil, &clusterv1.Machine{})\n}',
    ],
    [
      'the logger of a suite',
      'warning controller-runtime/go-missing-logger',
      'var _ framework.ClusterProxy\nfunc TestE2E() { RunSpecs(nil, "") }',
    ],
    [
      'injection',
      'error controller-runtime/go-inject-method',
      'type T struct{}\nfunc (t *T) InjectClient(c client.Client) error { return nil }',
    ],
  ])('%s: %s', async (_, verdict, content) => {
    expect(await verdicts(content, CAPI)).toContain(verdict);
    expect((await verdicts(content, 'cluster-api@1.4')).filter((one) => one.startsWith('error'))).toEqual([]);
  });
});

test.each([
  ['0.16', 'error controller-runtime/go-symbol', 'func f(o *ctrl.Options) { o.Namespace = "a" }'],
  ['0.18', 'error controller-runtime/go-signature', 'type h struct{ d *admission.Decoder }'],
  ['0.17', 'warning controller-runtime/go-webhook-on-type', validator('(admission.Warnings, error)')],
  ['0.20', 'error controller-runtime/go-webhook-on-type', validator('(admission.Warnings, error)')],
  ['0.21', 'warning controller-runtime/go-symbol', 'var r = ctrl.Result{Requeue: true}'],
  ['0.15', 'warning controller-runtime/go-missing-logger', 'func main() { ctrl.NewManager(nil, ctrl.Options{}) }'],
])('controller-runtime %s gives the %s', async (release, verdict, body) => {
  expect(await verdicts(body, `controller-runtime@${release}`)).toEqual([verdict]);
});

test('cluster-api/go-v1alpha4 is an error once that version is not served', async () => {
  expect(await verdicts('var c = &alpha4.Machine{}', 'cluster-api@1.6')).toContain('error cluster-api/go-v1alpha4');
});

test.each([
  ['new signatures', validator('(admission.Warnings, error)')],
  ['a helper with the old signature of a map function', 'func f(client.Object) []ctrl.Request { return nil }'],
  [
    'an injection that the module does itself',
    'type T struct{}\nfunc (T) InjectClient(client.Client) error { return nil }\nvar _ = T{}.InjectClient(nil)',
  ],
  ['a logger that is set', 'func main() { ctrl.SetLogger(l); ctrl.NewManager(nil, ctrl.Options{}) }'],
  ['a field of another type', 'type o struct{ Port int }\nvar _, _ = ctrl.Options{}, o{Port: 1}'],
  [
    'the status of a built-in kind',
    'func f() {\n\tc := fake.NewClientBuilder().Build()\n\tc.Status().Update(nil, &corev1.Pod{})\n}',
  ],
])('quiet: %s', async (_, body) => {
  expect(await verdicts(body, CAPI)).toEqual([]);
});

test('old code is found when go.mod has been raised already', async () => {
  const files = {
    'go.mod': goMod('sigs.k8s.io/controller-runtime v0.15.0'),
    'a.go': go('var d, e = admission.NewDecoder(nil)'),
  };
  expect((await checkGo(files, CAPI)).findings).toMatchObject([{ severity: 'error', timing: 'already' }]);
});

test('a timeout that may be 0 is fixed only with --unsafe', async () => {
  const body = 'func f(t time.Duration) error { return wait.Poll(1, t, g) }';
  expect((await fixGo(body, CAPI)).text).toBe(go(body));
  expect((await fixGo(body, CAPI, { unsafe: true })).text).toContain(
    'PollUntilContextTimeout(context.Background(), 1, t, false,',
  );
});

test('a source is left alone where no manager is in scope', async () => {
  const body = 'func f(c controller.Controller) { c.Watch(&source.Kind{Type: o}, h) }';
  expect(await fixGo(body, CAPI)).toMatchObject({ text: go(body), findings: [{ fix: { applicability: 'manual' } }] });
});

test.each([
  [
    '1.8',
    'func f(c controller.Controller, mgr ctrl.Manager) {\n\tc.Watch(&source.Kind{Type: o}, h, p)\n}',
    'c.Watch(source.Kind[client.Object](mgr.GetCache(), o, h, p))',
  ],
  [
    '1.9',
    'func f(mgr ctrl.Manager) {\n\tpredicates.ResourceNotPaused(log)\n}',
    'ResourceNotPaused(mgr.GetScheme(), log)',
  ],
  [
    '1.9',
    'func f(mgr ctrl.Manager) {\n\tpredicates.All(mgr.GetLogger(), a, b)\n}',
    'All(mgr.GetScheme(), mgr.GetLogger(), a, b)',
  ],
  ['1.11', 'var _ clusterv1.Cluster', 'clusterv1 "sigs.k8s.io/cluster-api/api/core/v1beta1"'],
  [
    '1.6',
    'var o = ctrl.Options{MetricsBindAddress: a}',
    'ctrl.Options{Metrics: metricsserver.Options{BindAddress: a}}',
  ],
  [
    '1.5',
    'func f() {\n\tctx := g()\n\th(handler.MapFunc(func(client.Object) []ctrl.Request { return i(ctx) }))\n}',
    'func(context.Context, client.Object)',
  ],
])('for Cluster API %s, %j becomes %s', async (release, body, expected) => {
  const { text, findings } = await fixGo(body, `cluster-api@${release}`);
  expect(text).toContain(expected);
  expect(findings.filter(({ severity }) => severity === 'error')).toEqual([]);
});

test('a webhook builder gets its object, and keeps its hooks', async () => {
  const { text } = await fixGo(
    'var e = ctrl.NewWebhookManagedBy(m).For(o).WithValidator(v).Complete()',
    'controller-runtime@0.23',
  );
  expect(text).toContain('ctrl.NewWebhookManagedBy(m, o).WithCustomValidator(v).Complete()');
});

test('an old event handler gets a context and then a typed queue', async () => {
  const methods = ['Create', 'Update', 'Delete', 'Generic'].map(
    (name) => `func (h) ${name}(event.${name}Event, workqueue.RateLimitingInterface) {}`,
  );
  const body = `type h struct{}\n\nvar _ handler.EventHandler = h{}\n\n${methods.join('\n\n')}`;
  const { text, findings } = await fixGo(body, 'controller-runtime@0.19', { unsafe: true });
  expect(text).toContain(
    'Delete(context.Context, event.DeleteEvent, workqueue.TypedRateLimitingInterface[reconcile.Request])',
  );
  expect(findings).toEqual([]);
});

test.each([
  ['a field', 'type T struct{ m handler.MapFunc }\nfunc f(t T) { t.m = OLD }'],
  ['a key', 'type T struct{ m handler.MapFunc }\nvar t = T{m: OLD}'],
  ['an item', 'var all = []handler.MapFunc{OLD}'],
  ['an argument', 'func g(a, b int, m handler.MapFunc) {}\nfunc f() { g(1, 2, OLD) }'],
  ['a second result', 'func f() (int, handler.MapFunc) { return 1, OLD }'],
  [
    'a field of Funcs',
    'func f(h *handler.Funcs) { h.CreateFunc = func(event.CreateEvent, workqueue.RateLimitingInterface) {} }',
  ],
])('a handler gets its context as %s', async (_, body) => {
  const { text, findings } = await fixGo(
    body.replace('OLD', 'func(client.Object) []ctrl.Request { return nil }'),
    CAPI,
  );
  expect([text, findings]).toEqual([expect.stringContaining('func(context.Context, '), []]);
});
