title: Kubernetes
aliases: [k8s]
