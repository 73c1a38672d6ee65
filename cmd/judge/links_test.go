package main

import (
	"os/exec"
	"slices"
	"strings"
	"testing"
)

// Classroom 50 takes a bundle of under 10 MiB. Go's net/http brings TLS with it, which no
// solution can use, and which adds about 0.8 MiB to the gzipped program and work to every start.
func TestTheProgramLinksNeitherHTTPNorTLS(t *testing.T) {
	listed, err := exec.Command("go", "list", "-deps", ".").Output()
	linked := strings.Fields(string(listed))
	if err != nil || !slices.Contains(linked, "net/url") {
		t.Fatalf("go list gave %q, %v", listed, err)
	}
	for _, path := range []string{"net/http", "crypto/tls"} {
		if slices.Contains(linked, path) {
			t.Errorf("the program links %s, which makes it too large for Classroom 50; see judge/internal/engine/stdlib/standin", path)
		}
	}
}
