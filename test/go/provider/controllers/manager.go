package controllers

import (
	"time"

	corev1 "k8s.io/api/core/v1"
	"k8s.io/apimachinery/pkg/runtime"
	ctrl "sigs.k8s.io/controller-runtime"
	"sigs.k8s.io/controller-runtime/pkg/client"
	"sigs.k8s.io/controller-runtime/pkg/webhook"
	"sigs.k8s.io/controller-runtime/pkg/webhook/admission"

	"example.com/pebble/api"
)

func options(period time.Duration) ctrl.Options {
	return ctrl.Options{
		Port:               9443,
		MetricsBindAddress: ":8080",
		Namespace:          "pebbles",
		SyncPeriod:         &period,
		LeaderElection:     true,
		CertDir:            "/certs",
		ClientDisableCacheFor: []client.Object{
			&corev1.Secret{},
		},
	}
}

func serve(scheme *runtime.Scheme) (*admission.Decoder, error) {
	decoder, err := admission.NewDecoder(scheme)
	if err != nil {
		return nil, err
	}
	var server *webhook.Server = &webhook.Server{Port: 8443}
	server.Register("/guard", admission.WithCustomValidator(&api.Pebble{}, api.Guard{}))
	return decoder, nil
}
