package exam

import (
	"maps"
	"slices"
	"testing"

	"github.com/judge/judge/judge/internal/exam/search"
	"github.com/judge/judge/levels"
)

func TestEveryBuiltInLevelHasItsFoundCases(t *testing.T) {
	course, err := levels.Load(levels.AllBuiltin)
	if err != nil {
		t.Fatal(err)
	}
	found := 0
	for _, level := range course.Levels {
		e, err := New(level, "")
		if err != nil {
			t.Fatal(err)
		}
		tapes, current := search.Builtin(level.ID, level.Hash)
		if found += len(tapes); len(e.domains) > 0 && !current {
			t.Errorf("%s has changed since it was searched; run go generate ./judge/internal/exam", level.ID)
		}
	}
	if found == 0 {
		t.Error("no built-in level has found cases")
	}
}

func TestTapesAreReadAsTheyWereWritten(t *testing.T) {
	want := search.Tapes{"a \"name\"\n": {{}, {0, 1 << 63, 300}}, "# b": {{7}}}
	got, err := search.ParseTapes(want.Marshal())
	if err != nil || !maps.EqualFunc(got, want, func(a, b [][]uint64) bool { return slices.EqualFunc(a, b, slices.Equal) }) {
		t.Errorf("got %v, %v; want %v", got, err, want)
	}
	if got, err := search.ParseTapes([]byte("\"a\"\n\t/w\n")); err == nil {
		t.Errorf("a tape that is cut short gives %v", got)
	}
}
