package class

import (
	"flag"
	"fmt"
	"os"
	"path"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"
	"golang.org/x/tools/txtar"

	"github.com/judge/judge/judge"
	"github.com/judge/judge/judge/classroom"
	"github.com/judge/judge/levels"
)

var slow = flag.Bool("slow", false, "measure the grouping of mistakes on whole classes")

// labelledClass grades the files of an archive in testdata for which keep is true. Each is a student called LEVEL.BUG-N.
func labelledClass(t *testing.T, archive string, keep func(name string) bool) *classroom.Class {
	t.Helper()
	solutions, err := txtar.ParseFile(filepath.Join("testdata", archive))
	check(t, err)
	course, dir := &levels.Course{Title: "Go 101"}, t.TempDir()
	for _, file := range solutions.Files {
		if !keep(file.Name) {
			continue
		}
		id, name := path.Split(strings.TrimSuffix(file.Name, ".go"))
		id = path.Clean(id)
		if !slices.ContainsFunc(course.Levels, func(l *levels.Level) bool { return l.ID == id }) {
			level, err := levels.BuiltinLevel(id)
			if err != nil {
				teachers, err := levels.Load(filepath.Join("../../testdata/verdicts", id, "level.yaml"))
				check(t, err)
				level = teachers.Levels[0]
				level.ID = id
			}
			course.Levels = append(course.Levels, level)
		}
		write(t, filepath.Join(dir, id+"."+name, id, "solution.go"), string(file.Data))
	}
	class, err := classroom.Grade(t.Context(), dir, classroom.Options{Course: course})
	check(t, err)
	t.Cleanup(func() { check(t, class.Close()) })
	return class
}

func write(t *testing.T, name, text string) {
	t.Helper()
	check(t, os.MkdirAll(filepath.Dir(name), 0o777))
	check(t, os.WriteFile(name, []byte(text), 0o666))
}

// groupsOf lists the students of each mistake, in order.
func groupsOf(r *classroom.Results) (groups []string) {
	for _, m := range commonMistakes(r) {
		var ids []string
		for _, f := range m.faults {
			ids = append(ids, r.Students[f.student].ID)
		}
		groups = append(groups, fmt.Sprintf("%d/%d %s", m.Count, m.Tried, strings.Join(ids, " ")))
	}
	return groups
}

// The judge's real advice is used, since it is what tells slips and pitfalls apart.
func TestOneBugInDifferentCodeIsOneMistake(t *testing.T) {
	class := labelledClass(t, "tuned.txtar", func(name string) bool {
		return slices.ContainsFunc([]string{"whole-division", "median/empty", "int-result", "no-import", "rle/while", "rle/bytes"}, func(bug string) bool {
			return strings.Contains(name, bug)
		})
	})
	want := []string{
		"3/8 median.whole-division-1 median.whole-division-2 median.whole-division-3",
		"2/4 rle.bytes-1 rle.bytes-2",
		"2/8 median.empty-1 median.empty-2",
		"2/8 median.int-result-1 median.int-result-2",
		"2/12 median.no-import-1 rle.no-import-1",
		"1/4 rle.while-1",
	}
	if diff := cmp.Diff(want, groupsOf(&class.Results)); diff != "" {
		t.Error(diff)
	}
	top := reteachOf(class).Top[0]
	marked := slices.IndexFunc(top.Code, func(line codeLine) bool { return line.Marked })
	if !strings.HasPrefix(top.Title, "Whole numbers divide") || marked < 0 || !strings.Contains(top.Code[marked].Text, ") / 2)") {
		t.Errorf("the first lesson is %+v", top)
	}
}

func TestMistakesAreTold(t *testing.T) {
	wrong := func(call, got string) judge.GroupResult {
		return judge.GroupResult{Verdict: judge.WrongAnswer, Failure: &judge.Failure{Call: call, Want: "0", Got: got}}
	}
	crash := func(call, message string) judge.GroupResult {
		return judge.GroupResult{Verdict: judge.RuntimeError, Failure: &judge.Failure{Call: call, Message: message}}
	}
	ties := func(call string) judge.GroupResult {
		return judge.GroupResult{Verdict: judge.WrongAnswer, Failure: &judge.Failure{Call: call, Got: "1", Mistake: true, Hint: "Ties."}}
	}
	unwritten := crash("G(1)", "panic: not written yet")
	type solutions [][]judge.GroupResult
	for name, c := range map[string]struct {
		solutions solutions
		want      []string
	}{
		"an index that is too large for the empty list too": {
			solutions{
				{crash(`F("")`, "index out of range [0] with length 0"), crash(`F("ab")`, "index out of range [2] with length 2")},
				{crash(`F("a")`, "index out of range [1] with length 1")},
			},
			[]string{"2/2 a b"},
		},
		"a recognised mistake, on any case": {solutions{{ties("F(2)")}, {wrong("F(1)", "7"), ties("F(33)")}}, []string{"2/2 a b"}},
		"another answer to one case":        {solutions{{wrong("F(1)", "7")}, {wrong("F(1)", "8")}}, []string{"1/2 a", "1/2 b"}},
		"another answer to a second case": {
			solutions{{wrong("F(1)", "7"), wrong("F(22)", "1")}, {wrong("F(1)", "7"), wrong("F(22)", "2")}, {wrong("F(22)", "2"), wrong("F(1)", "7")}},
			[]string{"2/3 b c", "1/3 a"},
		},
		"a panic with other numbers": {
			solutions{{crash("F(1)", "index out of range [3] with length 3")}, {crash("F(2)", "index out of range [-1]")}, {crash("F(3)", "index out of range [10] with length 2")}},
			[]string{"2/3 a c", "1/3 b"},
		},
		"each function on its own": {solutions{{wrong("F(1)", "7"), wrong("G(1)", "7")}, {wrong("G(1)", "7")}}, []string{"2/2 a b", "1/2 a"}},
		"starters and missing work": {
			solutions{{unwritten}, {unwritten}, {{Verdict: judge.Missing, Failure: &judge.Failure{}}}, {wrong("F(1)", "7"), unwritten}},
			[]string{"1/1 d"},
		},
	} {
		r := &classroom.Results{Levels: []classroom.Level{{ID: "total"}}}
		for i, groups := range c.solutions {
			level := classroom.LevelResult{LevelResult: judge.LevelResult{Verdict: groups[0].Verdict, Groups: groups}}
			r.Students = append(r.Students, classroom.Student{ID: string(rune('a' + i)), Levels: []classroom.LevelResult{level}})
		}
		if diff := cmp.Diff(c.want, groupsOf(r)); diff != "" {
			t.Errorf("%s: %s", name, diff)
		}
	}
}

func TestATeamMakesAMistakeOnce(t *testing.T) {
	r := results()
	r.Students = []classroom.Student{r.Students[1], r.Students[1], r.Students[1]}
	r.Students[0].Team, r.Students[2].Team = "Owls", "Owls"
	if got := groupsOf(r); !slices.Equal(got, []string{"2/2 ada ada ada"}) {
		t.Errorf("got %q", got)
	}
}

func TestAnExampleIsAnonymous(t *testing.T) {
	files := []judge.File{{Name: "ada_total.go", Text: "// By Ada\r\npackage solution\n\n/* Ada\n*/ func Total() string {\n\treturn \"// a\"[9:] // Ada's\n}\n"}}
	failure := judge.Failure{Call: "Total()", Message: "ada_total.go:6: no", File: "ada_total.go", Line: 6, Source: "// Ada's", Output: "Ada"}
	want := []codeLine{{5, " func Total() string {", false}, {6, "\treturn \"// a\"[9:]", true}, {7, "}", false}}
	if diff := cmp.Diff(want, excerptOf(files, failure, 6)); diff != "" {
		t.Error(diff)
	}
	if got := fmt.Sprint(anonymous(failure, files)); strings.Contains(strings.ToLower(got), "ada") {
		t.Errorf("got %s", got)
	}
}

// Of all pairs of wrong solutions, those with one BUG should be in one group, and no others.
func TestGroupingOnWholeClasses(t *testing.T) {
	if !*slow {
		t.Skip("run with -slow")
	}
	for _, archive := range []string{"tuned.txtar", "unseen.txtar"} {
		class := labelledClass(t, archive, func(string) bool { return true })
		groupOf := map[string]int{}
		for i, group := range groupsOf(&class.Results) {
			t.Log(group)
			for _, id := range strings.Fields(group)[1:] {
				groupOf[id] = i
			}
		}
		bug := func(id string) string { return id[strings.Index(id, ".")+1 : strings.LastIndex(id, "-")] }
		var same, together, both int
		for a := range groupOf {
			for b := range groupOf {
				if a < b && bug(a) == bug(b) {
					same++
				}
				if a < b && groupOf[a] == groupOf[b] {
					if together++; bug(a) == bug(b) {
						both++
					}
				}
			}
		}
		t.Logf("%s: %d wrong solutions; %d of the %d pairs with one bug are together, and %d pairs with different bugs", archive, len(groupOf), both, same, together-both)
		if 100*both < 85*same || 100*both < 95*together {
			t.Error("the grouping has become worse")
		}
	}
}
