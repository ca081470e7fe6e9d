apiVersion: batch/v1beta1
kind: CronJob
metadata:
  name: backup
spec:
  schedule: "0 3 * * *"
  jobTemplate:
    spec:
      template:
        spec:
          restartPolicy: OnFailure
          containers:
            - name: backup
              image: example.com/backup:2.0
              volumeMounts:
                - { name: archive, mountPath: /archive }
          volumes:
            # The API server goes on accepting this long after its driver is gone.
            - name: archive
              glusterfs: { endpoints: gluster, path: archive }
