# Checks the files on one volume in four pods, and leaves their reports on another. It needs no role.
apiVersion: batch/v1
kind: Job
metadata:
  name: seaworthy-shards
  namespace: seaworthy
spec:
  completionMode: Indexed
  completions: 4
  parallelism: 4
  backoffLimit: 4
  template:
    spec:
      restartPolicy: Never
      automountServiceAccountToken: false
      securityContext:
        runAsNonRoot: true
        runAsUser: 1000
        fsGroup: 1000
        seccompProfile: { type: RuntimeDefault }
      containers:
        - name: seaworthy
          image: seaworthy
          env:
            - { name: SHARDS, value: "4" } # as many as `completions`
            - { name: TARGET, value: "1.34" }
            - { name: REPORTS, value: /reports }
          command:
            - sh
            - -c
            - |
              shard=`expr "$JOB_COMPLETION_INDEX" + 1`
              seaworthy check . --to "$TARGET" --shard "$shard/$SHARDS" --fail-on never --report "json=$REPORTS/$shard.json"
          resources:
            requests: { cpu: "1", memory: 512Mi }
          securityContext:
            allowPrivilegeEscalation: false
            readOnlyRootFilesystem: true
            capabilities: { drop: [ALL] }
          volumeMounts:
            - { name: input, mountPath: /input, readOnly: true }
            - { name: reports, mountPath: /reports }
            - { name: scratch, mountPath: /tmp }
      volumes:
        - { name: input, persistentVolumeClaim: { claimName: input, readOnly: true } }
        - { name: reports, persistentVolumeClaim: { claimName: reports } }
        - { name: scratch, emptyDir: {} }
