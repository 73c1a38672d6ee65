package exam

import (
	"testing"

	"github.com/judge/judge/judge/internal/worker"
	"github.com/judge/judge/levels"
)

// The other remarks on a model are never shown, as its rules are left out for that level.
func TestGoVetFindsNothingInABuiltInModel(t *testing.T) {
	course, err := levels.Load(levels.AllBuiltin)
	if err != nil {
		t.Fatal(err)
	}
	for _, level := range course.Levels {
		e, err := New(level, "")
		if err != nil {
			t.Fatal(err)
		}
		src := e.modelSource(e.ShownModel())
		if _, problems := worker.Check(src); problems != nil || len(e.ShownModel()) == 0 {
			t.Errorf("the model that %s shows is missing, or does not compile: %v", level.ID, problems)
		}
		for _, remark := range worker.ReviewModel(src) {
			if remark.Vet {
				t.Errorf("%s:%d: %s", level.ID, remark.Line, remark.Says)
			}
		}
	}
}
