package controllers

import (
	"context"
	"time"

	"k8s.io/apimachinery/pkg/util/wait"
)

const never = 0 * time.Second

func forEver(ctx context.Context, ready wait.ConditionWithContextFunc) error {
	return wait.PollImmediateWithContext(ctx, time.Millisecond, never, ready)
}

func briefly(ready wait.ConditionFunc) bool {
	return wait.Poll(time.Millisecond, 5*time.Millisecond, ready) == nil
}

func until(stop <-chan struct{}) bool {
	err := wait.PollImmediateUntil(time.Millisecond, func() (bool, error) {
		return false, nil
	}, stop)
	return err == wait.ErrWaitTimeout
}
