package classroom_test

import (
	"fmt"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"github.com/judge/judge/judge"
	"github.com/judge/judge/judge/classroom"
)

func TestClusters(t *testing.T) {
	t.Parallel()
	// Each letter in a student's row stands for one program, for the levels double, larger and total.
	dir := files{}
	for student, row := range map[string]string{
		"a1": "AAA", "a2": "AAA", "a3": "AAA", "a4": "AAA", "a5": "AAA", "a6": "AAA", "a7": "AAB",
		"p1": "CCD", "p2": "CCD", "p3": "EFD", "p4": "GHD", "t1": "III", "t2": "III", "u1": "JKL", "u2": "JKL", "u3": "JMN",
	} {
		for i, level := range []string{"double", "larger", "total"} {
			var body strings.Builder
			for step := range 9 {
				fmt.Fprintf(&body, "\tstep(%d, %d)\n\t_ = %q\n", row[i], step, student)
			}
			dir[student+"/"+level+".go"] = "package solution\n\nfunc Solve() {\n" + body.String() + "}\n"
		}
	}
	dir["short/total.go"] = total
	class := grade(t, dir.write(t, t.TempDir()), classroom.Options{}.JudgeWith(func(level string, _ judge.Solution) judge.LevelResult {
		return verdictOnly(level, judge.Passed, 10)
	}))
	for i := range class.Students {
		if s := &class.Students[i]; s.ID[0] >= 't' && s.ID != "u3" {
			s.Team = s.ID[:1]
		}
	}
	clusters, uncompared := class.Clusters()
	got := map[string]map[string]string{}
	for _, cluster := range clusters {
		var names []string
		for _, s := range cluster.Students {
			names = append(names, class.Students[s].ID)
		}
		levels := map[string]string{}
		for _, level := range cluster.Levels {
			levels[class.Levels[level.Level].ID] = fmt.Sprintf("%d students, %d links", len(level.Students), len(level.Links))
		}
		got[strings.Join(names, " ")] = levels
	}
	want := map[string]map[string]string{
		"a1 a2 a3 a4 a5 a6 a7": {"double": "7 students, 6 links", "larger": "7 students, 6 links", "total": "6 students, 5 links"},
		"p1 p2":                {"double": "2 students, 1 links", "larger": "2 students, 1 links", "total": "4 students, 0 links"},
		"p1 p2 p3 p4":          {"total": "4 students, 3 links"},
		"u1 u2 u3":             {"double": "3 students, 1 links"},
	}
	if diff := cmp.Diff(want, got); diff != "" {
		t.Error(diff)
	}
	if short := uncompared[0].Short + uncompared[1].Short + uncompared[2].Short; short != 1 {
		t.Errorf("%d solutions are too short, want 1", short)
	}
	pairs, _ := class.Similar(100)
	for _, pair := range pairs {
		if a, b := class.Students[pair.A], class.Students[pair.B]; a.Team != "" && a.Team == b.Team {
			t.Errorf("the teammates %s and %s are a pair", a.ID, b.ID)
		}
	}
}
