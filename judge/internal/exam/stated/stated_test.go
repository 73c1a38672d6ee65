package stated_test

import (
	"testing"

	"github.com/judge/judge/judge/internal/exam"
	"github.com/judge/judge/judge/internal/exam/stated"
	"github.com/judge/judge/levels"
)

func TestALevelsOwnCasesAreAllowed(t *testing.T) {
	course, err := levels.Load(levels.AllBuiltin)
	if err != nil {
		t.Fatal(err)
	}
	for _, level := range course.Levels {
		if level.Kind == levels.Game || level.Reference.Builtin == "" && level.Generate.Source == "" && !stated.Knows(level.ID) {
			continue
		}
		t.Run(level.ID, func(t *testing.T) {
			if !stated.Knows(level.ID) {
				t.Fatal("the level has a generator, so it needs a rule")
			}
			e, err := exam.New(level, "stated")
			if err != nil {
				t.Fatal(err)
			}
			defer e.Close()
			for _, group := range e.Groups {
				cases, err := group.Cases(t.Context())
				if err != nil {
					t.Fatal(err)
				}
				for _, c := range cases {
					if objection := stated.Objection(level.ID, c.Args); objection != "" {
						t.Fatalf("%s: %s", e.Call(c), objection)
					}
				}
			}
		})
	}
}
