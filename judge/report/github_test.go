package report_test

import (
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"github.com/judge/judge/judge"
	"github.com/judge/judge/judge/report"
)

// obeyed reads a step's output by the rules of GitHub's runner, and returns the
// commands that the runner would act on.
func obeyed(t *testing.T, log string) (commands []string) {
	t.Helper()
	resume := ""
	for _, line := range strings.FieldsFunc(log, func(r rune) bool { return r == '\n' || r == '\r' }) {
		line = strings.TrimSpace(line)
		token, stops := strings.CutPrefix(line, "::stop-commands::")
		switch {
		case resume != "":
			if strings.EqualFold(line, resume) {
				resume = ""
			}
		case stops:
			resume = "::" + token + "::"
		case strings.HasPrefix(line, "::"), strings.Contains(line, "##["):
			commands = append(commands, line)
		}
	}
	if resume != "" {
		t.Errorf("commands are never resumed:\n%s", log)
	}
	return commands
}

func TestGitHubObeysOnlyOurCommands(t *testing.T) {
	log := write(t, report.GitHub, mixed(), nil)
	var heads []string
	for _, command := range obeyed(t, log) {
		head, _, _ := strings.Cut(command[2:], "::")
		heads = append(heads, head)
		if strings.Contains(command, "##[") || strings.Contains(command, "100%%") {
			t.Errorf("not escaped: %s", command)
		}
	}
	want := []string{
		"error file=sum/solution.go,title=sum / seven%3A wrong answer",
		"error file=div/a%2C b.go,line=7,col=2,title=div / examples%3A crashed",
		"error title=odd / all%3A could not be judged",
		"error title=no solution",
	}
	if diff := cmp.Diff(want, heads); diff != "" {
		t.Error(diff)
	}
	for _, text := range []string{"| 100%\n", "|   ::notice::x\n", "| a ##[error]b\n", "100%25%0A"} {
		if !strings.Contains(log, text) {
			t.Errorf("%q is not in\n%s", text, log)
		}
	}
}

func TestGitHubFenceCannotBeGuessed(t *testing.T) {
	first, _, _ := strings.Cut(write(t, report.GitHub, mixed(), nil), "\n")
	if strings.HasPrefix(write(t, report.GitHub, mixed(), nil), first) {
		t.Errorf("two runs begin with %s", first)
	}
}

func TestGitHubPathsBeginAtTheRepository(t *testing.T) {
	repo := t.TempDir()
	if err := os.Mkdir(filepath.Join(repo, "week1"), 0o777); err != nil {
		t.Fatal(err)
	}
	t.Chdir(filepath.Join(repo, "week1"))
	log := write(t, report.GitHub, mixed(), map[string]string{"GITHUB_WORKSPACE": repo})
	if !strings.Contains(log, "::error file=week1/sum/solution.go,") {
		t.Error(log)
	}
}

func TestGitHubStepFiles(t *testing.T) {
	summary, output := filepath.Join(t.TempDir(), "summary"), filepath.Join(t.TempDir(), "output")
	if err := os.WriteFile(summary, []byte("earlier\n"), 0o666); err != nil {
		t.Fatal(err)
	}
	write(t, report.GitHub, mixed(), map[string]string{"GITHUB_STEP_SUMMARY": summary, "GITHUB_OUTPUT": output})
	for _, want := range []string{
		"earlier\n## Score 3/25", "| sum | ✗ wrong answer | 3/10 |\n", "| odd | ? could not be judged | not graded |\n",
		"### div / examples: crashed\n\n````text\nDiv(1, 0)",
	} {
		if got := readFile(t, summary); !strings.Contains(got, want) {
			t.Errorf("%q is not in\n%s", want, got)
		}
	}
	if got := readFile(t, output); got != "score=3\nmax_score=25\n" {
		t.Errorf("the outputs are %q", got)
	}
}

func TestGitHubLimits(t *testing.T) {
	flood := strings.Repeat(strings.Repeat("語", 100)+"\n", 100)
	var levels []judge.LevelResult
	for i := range 150 {
		levels = append(levels, level(fmt.Sprint("level-", i),
			failed("all", 10, judge.RuntimeError, judge.Failure{Call: flood, Message: flood, Output: flood})))
	}
	summary := filepath.Join(t.TempDir(), "summary")
	commands := obeyed(t, write(t, report.GitHub, resultOf(levels...), map[string]string{"GITHUB_STEP_SUMMARY": summary}))
	if len(commands) != 10 {
		t.Errorf("%d annotations, want 10", len(commands))
	}
	if size := len([]rune(commands[0])); size > 4096 {
		t.Errorf("an annotation has %d characters", size)
	}
	text := readFile(t, summary)
	if len(text) > 1<<20 || !strings.Contains(text, "```\n\nThere is more than fits here") {
		t.Errorf("the summary has %d bytes and ends with %q", len(text), text[len(text)-200:])
	}
}

func TestUntouchedLevelsDoNotCrowdOutTheStudentsWork(t *testing.T) {
	var levels []judge.LevelResult
	var options report.Options
	for i := range 12 {
		levels = append(levels, level(fmt.Sprint("level-", i), failed("all", 10, judge.RuntimeError, judge.Failure{Message: "panic"})))
		options.Untouched = append(options.Untouched, levels[i].ID)
	}
	options.Untouched = options.Untouched[:11]
	var log strings.Builder
	if err := report.Write(&log, report.GitHub, resultOf(levels...), options); err != nil {
		t.Fatal(err)
	}
	commands := obeyed(t, log.String())
	if len(commands) != 2 || !strings.Contains(commands[0], "level-11 / all") || !strings.Contains(commands[1], "level-0, level-1,") {
		t.Errorf("got %q", commands)
	}
}
