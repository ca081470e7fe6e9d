package workloads

import (
	"context"

	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/runtime/schema"
	"k8s.io/client-go/informers"
	"k8s.io/client-go/kubernetes"
)

var budgets = schema.GroupVersionResource{Group: "policy", Version: "v1beta1", Resource: "poddisruptionbudgets"}

func fill(ctx context.Context, c kubernetes.Interface, f informers.SharedInformerFactory) (s Stores, err error) {
	s.Jobs = f.Batch().V1beta1().CronJobs().Lister()
	s.Budget, _ = c.PolicyV1beta1().PodDisruptionBudgets("a").Get(ctx, "b", metav1.GetOptions{})
	s.Web, _ = c.ExtensionsV1beta1().
		Deployments("a").
		Get(ctx, "b", metav1.GetOptions{})
	rbac := c.RbacV1beta1()
	s.Role, _ = rbac.Roles("a").Get(ctx, "b", metav1.GetOptions{})
	s.Role.Rules = rules()
	_, err = c.BatchV1beta1().CronJobs("a").Create(ctx, nightly(), metav1.CreateOptions{})
	return s, err
}
