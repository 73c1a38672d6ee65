package main

import (
	"flag"
	"io"
	"os"
	"strings"
	"testing"
)

var update = flag.Bool("update", false, "write the golden file")

func TestOutput(t *testing.T) {
	stdin, stdout := os.Stdin, os.Stdout
	r, w, _ := os.Pipe()
	os.Stdin, _ = os.Open("testdata/in.txt")
	os.Stdout = w
	main()
	w.Close()
	os.Stdin, os.Stdout = stdin, stdout
	got, _ := io.ReadAll(r)
	if want, err := os.ReadFile("testdata/out.golden"); err != nil || string(got) != string(want) || *update {
		t.Errorf("got %q, want %q, %v", got, want, err)
	}
}

func TestKnowsItIsATest(t *testing.T) {
	if !strings.HasSuffix(os.Args[0], "program.test") || flag.Lookup("test.v") == nil || !flag.Parsed() {
		t.Error(os.Args, flag.Parsed())
	}
	flag.Parse()
}
