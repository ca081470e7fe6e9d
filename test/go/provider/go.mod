module example.com/pebble

go 1.20

require (
	github.com/onsi/gomega v1.27.5
	k8s.io/api v0.26.1
	k8s.io/apimachinery v0.26.1
	k8s.io/client-go v0.26.1
	sigs.k8s.io/cluster-api v1.4.0
	sigs.k8s.io/controller-runtime v0.14.6
)
