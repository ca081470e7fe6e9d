package api

import (
	"testing"

	. "github.com/onsi/gomega"
)

func TestValidation(t *testing.T) {
	g := NewWithT(t)
	cases := []struct{ pebble *Pebble }{{pebble: &Pebble{}}}
	for _, one := range cases {
		g.Expect(one.pebble.ValidateCreate()).To(HaveOccurred())
		g.Expect(one.pebble.ValidateDelete()).To(Succeed())
	}
}
