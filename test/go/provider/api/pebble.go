package api

import (
	"errors"

	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/runtime"
	ctrl "sigs.k8s.io/controller-runtime"
)

type Pebble struct {
	metav1.TypeMeta   `json:",inline"`
	metav1.ObjectMeta `json:"metadata,omitempty"`
	Region            string `json:"region"`
}

func (p *Pebble) DeepCopyObject() runtime.Object {
	out := *p
	return &out
}

func (p *Pebble) SetupWebhook(mgr ctrl.Manager) error {
	return ctrl.NewWebhookManagedBy(mgr).For(p).Complete()
}

func (p *Pebble) ValidateCreate() (err error) {
	check := func() error { return errors.New("a region is required") }
	if p.Region == "" {
		err = check()
		return
	}
	return nil // nothing else is checked
}

func (p *Pebble) ValidateUpdate(previousVersionOfIt runtime.Object) error { return p.ValidateCreate() }
func (p *Pebble) ValidateDelete() error                                   { return nil }

func (p *Pebble) Check() error {
	if err := p.ValidateUpdate(p); err != nil {
		return err
	}
	return p.ValidateDelete()
}
