package controllers

import (
	"context"

	corev1 "k8s.io/api/core/v1"
	"k8s.io/client-go/util/workqueue"
	clusterv1 "sigs.k8s.io/cluster-api/api/v1beta1"
	"sigs.k8s.io/cluster-api/controllers/remote"
	"sigs.k8s.io/cluster-api/util"
	ctrl "sigs.k8s.io/controller-runtime"
	"sigs.k8s.io/controller-runtime/pkg/client"
	"sigs.k8s.io/controller-runtime/pkg/event"
	"sigs.k8s.io/controller-runtime/pkg/handler"
	"sigs.k8s.io/controller-runtime/pkg/predicate"
	"sigs.k8s.io/controller-runtime/pkg/source"
)

var tracker = remote.ClusterCacheTrackerOptions{Indexes: remote.DefaultIndexes}

type Reconciler struct {
	client.Client
	events chan event.GenericEvent
}

func (r *Reconciler) Reconcile(context.Context, ctrl.Request) (ctrl.Result, error) {
	return ctrl.Result{}, nil
}

func (r *Reconciler) Setup(ctx context.Context, mgr ctrl.Manager) error {
	toMachines, err := util.ClusterToObjectsMapper(r.Client, &clusterv1.MachineList{}, mgr.GetScheme())
	if err != nil {
		return err
	}
	c, err := ctrl.NewControllerManagedBy(mgr).
		For(&clusterv1.Machine{}).
		Watches(&source.Kind{Type: &corev1.Secret{}}, handler.EnqueueRequestsFromMapFunc(r.toOwner)). // in another file
		Watches(&source.Kind{Type: &corev1.Node{}}, counter{}).                                       // a type of its own
		Watches(&source.Channel{Source: r.events}, &handler.EnqueueRequestForObject{}).
		Watches(
			&source.Kind{Type: &clusterv1.Cluster{}},
			handler.EnqueueRequestsFromMapFunc(func(o client.Object) []ctrl.Request {
				return append(toMachines(o), r.toOwner(o)...)
			}),
		).
		Build(r)
	if err != nil {
		return err
	}
	if err := c.Watch(source.NewKindWithCache(&corev1.Service{}, mgr.GetCache()), handler.Funcs{
		DeleteFunc: func(e event.DeleteEvent, q workqueue.RateLimitingInterface) {
			counter{}.Delete(e, q)
		},
	}); err != nil {
		return err
	}
	return c.Watch(
		&source.Kind{Type: &corev1.Pod{}},
		&handler.EnqueueRequestForOwner{
			OwnerType:    &clusterv1.Machine{},
			IsController: true,
		},
		predicate.Funcs{CreateFunc: func(event.CreateEvent) bool { return true }},
	)
}
