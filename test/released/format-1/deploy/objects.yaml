# seaworthy: ignore-error[batch-v1beta1-cronjob] retired before the upgrade
apiVersion: batch/v1beta1
kind: CronJob
metadata: { name: retired }
---
apiVersion: policy/v1beta1
kind: PodDisruptionBudget
metadata: { name: accepted }
spec: { minAvailable: 1, selector: { matchLabels: { app: shop } } }
---
apiVersion: v1
kind: Pod
metadata: { name: shop }
spec:
  nodeSelector: { beta.kubernetes.io/os: linux }
  containers: [{ name: shop, image: nginx }]
