package exam

import (
	"testing"

	"github.com/judge/judge/levels"
)

func TestTheListOfBuiltInFunctionsIsCurrent(t *testing.T) {
	course, err := levels.Load(levels.AllBuiltin)
	if err != nil {
		t.Fatal(err)
	}
	for _, level := range course.Levels {
		if got, want := BuiltinFuncName(level.ID), FuncName(level); got != want {
			t.Errorf("%s asks for %q, not %q; run go generate in judge/internal/exam", level.ID, want, got)
		}
	}
}
