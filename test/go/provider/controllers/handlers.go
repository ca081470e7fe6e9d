package controllers

import (
	"k8s.io/client-go/util/workqueue"
	"sigs.k8s.io/controller-runtime/pkg/client"
	"sigs.k8s.io/controller-runtime/pkg/event"
	"sigs.k8s.io/controller-runtime/pkg/reconcile"
)

func (r *Reconciler) toOwner(o client.Object) []reconcile.Request {
	return itself(o)
}

// itself has a map function's signature, but is never used as one.
func itself(o client.Object) []reconcile.Request {
	return []reconcile.Request{{NamespacedName: client.ObjectKeyFromObject(o)}}
}

type counter struct{}

func (counter) Create(event.CreateEvent, workqueue.RateLimitingInterface)   {}
func (counter) Update(event.UpdateEvent, workqueue.RateLimitingInterface)   {}
func (counter) Generic(event.GenericEvent, workqueue.RateLimitingInterface) {}

func (counter) Delete(e event.DeleteEvent, q workqueue.RateLimitingInterface) {
	q.Forget(e.Object.GetName())
}
