apiVersion: batch/v1beta1
kind: CronJob
metadata: { name: nightly, namespace: shop }
---
apiVersion: extensions/v1beta1
kind: Ingress
metadata: { name: shop }
spec: { backend: { serviceName: shop, servicePort: 80 } }
---
apiVersion: widgets.example.com/v1
kind: Widget
metadata: { name: red }
spec: { colour: red }
---
apiVersion: other.example.com/v1
kind: Gadget
metadata: { name: unknown }
