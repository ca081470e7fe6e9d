package controllers

import (
	"context"
	"testing"
)

func TestZeroMeansForEver(t *testing.T) {
	tries := 0
	err := forEver(context.Background(), func(context.Context) (bool, error) {
		tries++
		return tries == 5, nil
	})
	if err != nil {
		t.Fatal(err)
	}
}

func TestStop(t *testing.T) {
	stop := make(chan struct{})
	close(stop)
	if !until(stop) {
		t.Fatal("the poll was not seen to be interrupted")
	}
}
