package api

import "context"
import "k8s.io/apimachinery/pkg/runtime"

type Guard struct{}

func (Guard) ValidateCreate(_ context.Context, obj runtime.Object) error {
	return obj.(*Pebble).ValidateCreate()
}

func (g Guard) ValidateUpdate(ctx context.Context, _, obj runtime.Object) error {
	var err = g.ValidateCreate(ctx, obj)
	return err
}

func (Guard) ValidateDelete(context.Context, runtime.Object) error {
	return nil
}
