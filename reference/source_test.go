package reference

import (
	"io/fs"
	"os"
	"slices"
	"strings"
	"testing"
)

func TestSourceHasEveryFileButTheTests(t *testing.T) {
	want, _ := fs.Glob(os.DirFS("."), "*/*.go")
	want = slices.DeleteFunc(want, func(name string) bool { return strings.HasSuffix(name, "_test.go") })
	if got, _ := fs.Glob(Source, "*/*.go"); len(got) == 0 || !slices.Equal(got, want) {
		t.Errorf("Source has %v, want %v", got, want)
	}
}
