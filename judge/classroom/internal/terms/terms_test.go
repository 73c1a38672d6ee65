package terms

import (
	"fmt"
	"math"
	"math/bits"
	"math/rand/v2"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"github.com/judge/judge/judge/classroom/internal/gradebook"
	"github.com/judge/judge/judge/classroom/internal/roster"
)

func folder(name string, most float64, students ...gradebook.Student) Folder {
	return Folder{"out-" + name, &gradebook.Book{Columns: []gradebook.Column{{Name: name, Max: most}}, Students: students}}
}

func student(person roster.Person, grade gradebook.Grade) gradebook.Student {
	if person.Label == "" {
		person.Label = person.Login
	}
	return gradebook.Student{Person: person, ID: person.Label, Grades: []gradebook.Grade{grade}}
}

// ada has folders a, b, c... for cells such as "7/10", "EX/10" and "?/10".
func ada(cells string) (folders []Folder) {
	for i, cell := range strings.Fields(cells) {
		grade := gradebook.Grade{Excused: strings.HasPrefix(cell, "EX")}
		if cell[0] == '?' {
			grade.Held = "ungraded"
		}
		var most float64
		_, _ = fmt.Sscanf(strings.NewReplacer("EX", "0", "?", "0").Replace(cell), "%g/%g", &grade.Points, &most)
		folders = append(folders, folder(string(rune('a'+i)), most, student(roster.Person{Login: "ada"}, grade)))
	}
	return folders
}

func TestTotals(t *testing.T) {
	weights := func(entries ...string) Rules { return Rules{Weights: entries} }
	for _, test := range []struct {
		cells string
		rules Rules
		want  string // the score, the maximum, the percentage and what was dropped
	}{
		{"5/10 30/40", Rules{}, "35 50 70"},
		{"12/10 30/40", weights("a=2"), "54 60 90"},
		{"5/10 30/40", weights("A=1,5,out-b=0"), "7.5 15 50"},
		{"5/10 30/40", weights("a=40%", "b=60%"), "65 100 65"},
		{"5/10 30/40", weights("a=0.4,b=0.6"), "65 100 65"},
		{"5/10 30/40", weights("a=40", "b=60"), "65 100 65"},
		{"5/10 30/30 0/100", weights("c=60%"), "35 100 35"},
		{"5/10 30/40", weights("a=1,b=0"), "5 10 50"},
		{"5/10 EX/40 10/10", Rules{}, "15 20 75"},
		{"5/10 EX/40 10/10", Rules{DropLowest: 1}, "10 10 100 a"},
		{"5/10 EX/40 EX/10", Rules{DropLowest: 1}, "5 10 50"},
		{"EX/10 EX/40", Rules{}, "EX  EX"},
		{"5/10 ?/40 10/10", Rules{DropLowest: 1}, ""},
		{"5/10 ?/40", weights("b=0"), "5 10 50"},
		{"0/2 50/100 100/100", Rules{DropLowest: 1}, "100 102 98.04 b"},
		{"0/2 50/100 100/100", Rules{DropLowest: 1, Keep: []string{"b"}}, "150 200 75 a"},
		{"40/40 10/10 10/10", Rules{DropLowest: 1}, "50 50 100 b"},
		{"5/10 30/40", weights("c=2"), `there is no assignment "c"; the folders have a and b`},
		{"5/10 30/40", weights("a=2", "a=3"), "a has two weights"},
		{"5/10 30/40", weights("a=-1"), "write an assignment and a number"},
		{"5/10 30/40", weights("a=NaN"), "write an assignment and a number"},
		{"5/10 30/40", weights("a=30%,b=30%"), "add up to 60"},
		{"5/10 30/40", weights("a=0,b=0"), "nothing to add up"},
		{"5/10 30/40", Rules{DropLowest: 2}, "from 0 to 1 can be dropped"},
	} {
		term, err := AddUp(ada(test.cells), nil, nil, test.rules)
		if err != nil {
			if len(test.want) < 12 || !strings.Contains(err.Error(), test.want) {
				t.Errorf("%s with %v: %v", test.cells, test.rules, err)
			}
			continue
		}
		row := term.Rows()[1]
		if got := strings.TrimSpace(strings.Join(append(row[3:6:6], row[len(row)-2]), " ")); got != test.want {
			t.Errorf("%s with %v: got %q, want %q", test.cells, test.rules, got, test.want)
		}
	}
}

func TestDropsAreTheBestOfAllChoices(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2))
	for range 500 {
		all := make([]summand, 2+random.IntN(7))
		for i := range all {
			worth := 1 + random.IntN(1<<random.IntN(8))
			all[i] = summand{i, float64(random.IntN(worth + 2)), float64(worth)}
		}
		n, best := random.IntN(len(all)), 0.0
		for dropped := range uint(1) << len(all) {
			var rest []summand
			for i, s := range all {
				if dropped>>i&1 == 0 {
					rest = append(rest, s)
				}
			}
			if earned, worth := sum(rest, nil); bits.OnesCount(dropped) == n {
				best = max(best, earned/worth)
			}
		}
		worstFirst(all, nil, n)
		if earned, worth := sum(all[n:], nil); math.Abs(earned/worth-best) > 1e-9 {
			t.Fatalf("dropping %d of %v gives %g, and the best is %g", n, all, earned/worth, best)
		}
	}
}

func TestJoining(t *testing.T) {
	scored := func(points float64, person roster.Person) gradebook.Student {
		return student(person, gradebook.Grade{Points: points})
	}
	uploads := folder("a", 10, scored(1, roster.Person{Label: "lovelaceada", CanvasID: "7"}), scored(2, roster.Person{Label: "wubo", CanvasID: "8"}))
	clones := folder("b", 10, scored(3, roster.Person{Login: "ada"}), scored(4, roster.Person{Login: "bo"}))
	class := []roster.Person{{Label: "ada", Login: "ada", CanvasID: "7"}, {Label: "bo", Login: "bo", CanvasID: "8"}}
	both := folder("c", 10, scored(0, class[0]), scored(0, class[1]))
	named := func(name string, labels ...string) Folder {
		f := folder(name, 10)
		for i, label := range labels {
			f.Students = append(f.Students, scored(float64(1+i), roster.Person{Label: label}))
		}
		return f
	}
	for _, test := range []struct {
		name    string
		folders []Folder
		class   []roster.Person
		absent  string
		want    []string
	}{
		{"nothing in common", []Folder{uploads, clones}, nil, "", []string{
			"ada  No total: a: not in out-a.", "bo  No total: a: not in out-a.", "lovelaceada  No total: b: not in out-b.", "wubo  No total: b: not in out-b.",
		}},
		{"by a roster", []Folder{uploads, clones}, class, "", []string{"ada 4 ", "bo 6 "}},
		{"by a later folder", []Folder{uploads, clones, both}, nil, "", []string{"ada 4 ", "bo 6 "}},
		{"by name", []Folder{named("a", "Al Li"), named("b", "lial")}, nil, "", []string{"Al Li 2 Taken for lial in out-b, by name alone."}},
		{"absent", []Folder{named("a", "Al"), named("b")}, nil, "0", []string{"Al 1 Not in out-b, which counts as 0."}},
		{"namesakes", []Folder{named("a", "Al_1", "Al_2"), named("b", "Al_1")}, nil, "0", []string{
			"Al_1  No total: b: not in out-b; they may be the same student as another row, Al.",
			"Al_1 (2)  No total: a: not in out-a; they may be the same student as another row, Al.",
			"Al_2  No total: b: not in out-b; they may be the same student as another row, Al.",
		}},
	} {
		term, err := AddUp(test.folders, test.class, nil, Rules{Absent: test.absent})
		if err != nil {
			t.Fatal(err)
		}
		var got []string
		for _, row := range term.Rows()[1:] {
			got = append(got, row[0]+" "+row[3]+" "+row[len(row)-1])
		}
		if diff := cmp.Diff(test.want, got); diff != "" {
			t.Errorf("%s: %s", test.name, diff)
		}
	}
}
