package main

import "testing"

// Package main has another path in its test.
func TestTriple(t *testing.T) {
	if a, b := result[number](), result[int](); a != "[30 <nil>]" || b != a {
		t.Error(a, b)
	}
}
