# Checks its own cluster for the next release each night. The job fails if the cluster is not ready.
apiVersion: v1
kind: ServiceAccount
metadata:
  name: seaworthy
  namespace: seaworthy
---
# `seaworthy rbac` prints the role.
apiVersion: rbac.authorization.k8s.io/v1
kind: ClusterRoleBinding
metadata:
  name: seaworthy
roleRef: { apiGroup: rbac.authorization.k8s.io, kind: ClusterRole, name: seaworthy }
subjects:
  - { kind: ServiceAccount, name: seaworthy, namespace: seaworthy }
---
apiVersion: batch/v1
kind: CronJob
metadata:
  name: seaworthy
  namespace: seaworthy
spec:
  schedule: "17 3 * * *"
  concurrencyPolicy: Forbid
  jobTemplate:
    spec:
      backoffLimit: 0
      template:
        spec:
          restartPolicy: Never
          serviceAccountName: seaworthy
          securityContext: { runAsNonRoot: true, runAsUser: 1000, seccompProfile: { type: RuntimeDefault } }
          containers:
            - name: seaworthy
              image: seaworthy
              args: [check, --cluster]
              resources:
                requests: { cpu: 200m, memory: 256Mi }
              securityContext:
                capabilities: { drop: [ALL] }
                allowPrivilegeEscalation: false
                readOnlyRootFilesystem: true
