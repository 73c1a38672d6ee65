package testmain

import (
	"flag"
	"fmt"
	"os"
	"testing"
)

var (
	word = flag.String("word", "default", "")
	runs int
)

func TestMain(m *testing.M) {
	flag.Parse()
	fmt.Println("before")
	code := m.Run()
	fmt.Println("ran", runs, "times")
	os.Exit(code)
}

func TestCounts(t *testing.T) {
	runs++
	t.Run("sub", func(t *testing.T) { t.Log(*word, runs) })
}
