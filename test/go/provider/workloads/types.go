package workloads

import (
	batchv1 "k8s.io/api/batch/v1"
	batchv1beta1 "k8s.io/api/batch/v1beta1"
	extensions "k8s.io/api/extensions/v1beta1"
	policy "k8s.io/api/policy/v1beta1"
	"k8s.io/api/rbac/v1beta1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	batchlisters "k8s.io/client-go/listers/batch/v1beta1"
)

// +kubebuilder:rbac:groups=extensions,resources=deployments;deployments/status,verbs=get;list

type Stores struct {
	Jobs   batchlisters.CronJobLister // read only
	Budget *policy.PodDisruptionBudget
	Role   *v1beta1.Role          `json:"role"`   // may be nil
	Web    *extensions.Deployment `json:"webApp"` // never nil
}

func nightly() *batchv1beta1.CronJob {
	return &batchv1beta1.CronJob{
		TypeMeta: metav1.TypeMeta{APIVersion: "batch/v1beta1", Kind: "CronJob"},
		Spec: batchv1beta1.CronJobSpec{
			ConcurrencyPolicy: batchv1beta1.ForbidConcurrent, // one at a time
			Schedule:          "@daily",                      // at midnight
			JobTemplate:       batchv1beta1.JobTemplateSpec{Spec: batchv1.JobSpec{}},
		},
	}
}

func rules() []v1beta1.PolicyRule { return []v1beta1.PolicyRule{{Verbs: []string{v1beta1.VerbAll}}} }
