export const CRON_JOB = `apiVersion: batch/v1beta1
kind: CronJob
metadata:
  name: nightly
spec:
  schedule: "0 3 * * *"
  jobTemplate:
    spec:
      template:
        spec:
          restartPolicy: Never
          containers:
            - name: job
              image: busybox
`;

export const CLEAN = 'apiVersion: v1\nkind: ConfigMap\nmetadata:\n  name: settings\n';

export const object = (apiVersion, kind, fields = {}) => ({
  apiVersion,
  kind,
  ...fields,
  metadata: { name: 'web', ...fields.metadata },
});

export const podTemplate = (spec = {}, metadata = {}) => ({
  metadata: { labels: { app: 'web' }, ...metadata },
  spec: { containers: [{ name: 'app', image: 'nginx' }], ...spec },
});

export const deployment = (template = podTemplate()) =>
  object('apps/v1', 'Deployment', { spec: { selector: { matchLabels: { app: 'web' } }, template } });

export const oldCrd = (spec = {}, plural = 'widgets') =>
  object('apiextensions.k8s.io/v1beta1', 'CustomResourceDefinition', {
    metadata: { name: `${plural}.example.com` },
    spec: { group: 'example.com', version: 'v1', names: { kind: `K${plural}`, plural }, ...spec },
  });
