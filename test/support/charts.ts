export const chart = (templates, { values = '', declared = '', at = '' } = {}) => ({
  [`${at}Chart.yaml`]: `apiVersion: v2\nname: ${at.split('/').at(-2) ?? 'shop'}\nversion: 1.0.0\n${declared}`,
  [`${at}values.yaml`]: values,
  ...Object.fromEntries(Object.entries(templates).map(([name, text]) => [`${at}templates/${name}`, text])),
});

export const POLICY = `apiVersion: policy/v1beta1
kind: PodSecurityPolicy
metadata:
  name: strict
spec:
  seLinux: { rule: RunAsAny }
  runAsUser: { rule: RunAsAny }
  fsGroup: { rule: RunAsAny }
  supplementalGroups: { rule: RunAsAny }
`;
