package api

import (
	"net/http"
	"testing"

	"k8s.io/apimachinery/pkg/runtime"
	"k8s.io/apimachinery/pkg/runtime/schema"
	"k8s.io/client-go/rest"
	ctrl "sigs.k8s.io/controller-runtime"
)

// Written for controller-runtime 0.15, whose manager asks no server for anything until it starts.
func TestRegistration(t *testing.T) {
	scheme := runtime.NewScheme()
	scheme.AddKnownTypes(schema.GroupVersion{Group: "example.com", Version: "v1"}, &Pebble{})
	mgr, err := ctrl.NewManager(&rest.Config{Host: "unused.invalid"}, ctrl.Options{Scheme: scheme, MetricsBindAddress: "0"})
	if err != nil {
		t.Fatal(err)
	}
	if err := (&Pebble{}).SetupWebhook(mgr); err != nil {
		t.Fatal(err)
	}
	defer func() {
		if recover() == nil {
			t.Error("the validating webhook is not registered")
		}
	}()
	// A server refuses a second handler for a path.
	mgr.GetWebhookServer().Register("/validate-example-com-v1-pebble", http.NotFoundHandler())
}
