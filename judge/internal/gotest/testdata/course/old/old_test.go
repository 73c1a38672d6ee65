//go:build go1.21

package main

import "testing"

func TestLoopVariableIsShared(t *testing.T) {
	var all []*int
	for i := 0; i < 2; i++ {
		all = append(all, &i)
	}
	t.Log(*all[0], *all[1])
}
