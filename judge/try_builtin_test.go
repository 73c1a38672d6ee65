package judge_test

import (
	"os"
	"regexp"
	"strings"
	"testing"

	"github.com/judge/judge/judge"
	"github.com/judge/judge/levels"
)

func TestABuiltinLevelJudgesAllThatItsStatementAllows(t *testing.T) {
	text, err := os.ReadFile("testdata/made_up_calls.txt")
	if err != nil {
		t.Fatal(err)
	}
	course, err := levels.Load(levels.AllBuiltin)
	if err != nil {
		t.Fatal(err)
	}
	for i, level := range course.Levels {
		calls := regexp.MustCompile(`(?m)^`+level.ID+` ([+-]) (.*)`).FindAllStringSubmatch(string(text), -1)
		if calls == nil && level.Kind != levels.Game {
			t.Errorf("there are no calls of %s", level.ID)
		}
		if calls == nil || !*slow && i%10 != 4 {
			continue
		}
		t.Run(level.ID, func(t *testing.T) {
			t.Parallel()
			task := prepare(t, level.ID, judge.DefaultSeed)
			for _, call := range calls {
				if call[1] == "-" {
					if trial := tried(t, task, judge.Solution{Files: task.StarterFiles()}, call[2]); !strings.HasPrefix(trial.Remark, "This is outside") {
						t.Errorf("%s is ruled out, but: %s", call[2], trialSummary(trial))
					}
				} else if trial := tried(t, task, task.Model(), call[2]); !trial.Right {
					t.Errorf("%s on the model: %s", call[2], trialSummary(trial))
				}
			}
		})
	}
}
