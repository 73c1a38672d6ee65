package shrink

import (
	"slices"
	"testing"

	"github.com/judge/judge/challenges/draw"
)

type listSubject struct {
	generate func(*draw.Source) []int
	fails    func([]int) bool
	onMake   func(tape []uint64) // or nil
	made     []int
	attempts int
	budget   int
}

func (s *listSubject) Make(tape []uint64) ([]uint64, bool) {
	if s.onMake != nil {
		s.onMake(tape)
	}
	source := draw.Replay(tape)
	s.made = s.generate(source)
	return source.Tape(), true
}

func (s *listSubject) Fails() bool { s.attempts++; return s.fails(s.made) }
func (s *listSubject) Spent() bool { return s.attempts >= s.budget }

var generators = map[string]func(*draw.Source) []int{
	"announced": func(s *draw.Source) []int { return draw.Slice(s, 0, 40, func() int { return s.Int(0, 1000) }) },
	"counted": func(s *draw.Source) []int {
		list := make([]int, s.Int(0, 40))
		for i := range list {
			list[i] = s.Int(0, 1000)
		}
		return list
	},
}

// shrunk returns the shrunk form of the first failing list from each of some seeds.
func shrunk(subject listSubject) (lists [][]int, attempts int) {
	for seed := uint64(0); len(lists) < 20; seed++ {
		source := draw.New(seed)
		if subject.fails(subject.generate(source)) {
			subject.attempts = 0
			lists = append(lists, subject.generate(draw.Replay(Tape(source.Tape(), &subject))))
			attempts = max(attempts, subject.attempts)
		}
	}
	return lists, attempts
}

func TestFindsTheSmallestList(t *testing.T) {
	for _, test := range []struct {
		name  string
		fails func([]int) bool
		want  []int
	}{
		{"always", func([]int) bool { return true }, []int{}},
		{"threshold", func(l []int) bool { return slices.ContainsFunc(l, func(n int) bool { return n >= 777 }) }, []int{777}},
		{"unsorted", func(l []int) bool { return !slices.IsSorted(l) }, []int{1, 0}},
		{"long", func(l []int) bool { return len(l) >= 3 }, []int{0, 0, 0}},
		{"tie", func(l []int) bool {
			large := slices.DeleteFunc(slices.Sorted(slices.Values(l)), func(n int) bool { return n < 10 })
			return len(slices.Compact(slices.Clone(large))) < len(large)
		}, []int{10, 10}},
	} {
		for name, generate := range generators {
			lists, _ := shrunk(listSubject{generate: generate, fails: test.fails, budget: 500})
			for _, list := range lists {
				if !slices.Equal(list, test.want) {
					t.Errorf("%s, %s: got %v, want %v", test.name, name, list, test.want)
				}
			}
		}
	}
}

func TestALongListNeedsFewAttempts(t *testing.T) {
	subject := listSubject{
		generate: func(s *draw.Source) []int { return draw.Slice(s, 0, 20_000, func() int { return s.Int(0, 9) }) },
		fails:    func(l []int) bool { return slices.Contains(l, 7) },
		budget:   100,
	}
	filler := slices.Repeat([]uint64{1, 3}, 9_000)
	tape := Tape(slices.Concat(filler, []uint64{1, 7}, filler, []uint64{0}), &subject)
	if list := subject.generate(draw.Replay(tape)); !slices.Equal(list, []int{7}) {
		t.Errorf("%d attempts leave %d elements", subject.attempts, len(list))
	}
}

func TestAnyFailureStaysOne(t *testing.T) {
	for modulus := 2; modulus < 12; modulus++ {
		fails := func(l []int) bool {
			hash := len(l)
			for _, n := range l {
				hash = (hash*31 + n) % 1009
			}
			return hash%modulus == 1
		}
		for name, generate := range generators {
			lists, _ := shrunk(listSubject{generate: generate, fails: fails, budget: 200})
			if slices.ContainsFunc(lists, func(l []int) bool { return !fails(l) }) {
				t.Errorf("%s, modulus %d: not all of %v fail", name, modulus, lists)
			}
		}
	}
}

func TestKeepsToItsBudget(t *testing.T) {
	fails := func(l []int) bool { return len(l) > 20 && l[20] > 500 }
	lists, attempts := shrunk(listSubject{generate: generators["announced"], fails: fails, budget: 7})
	if attempts != 7 || slices.ContainsFunc(lists, func(l []int) bool { return !fails(l) }) {
		t.Errorf("took up to %d attempts, and gave %v", attempts, lists)
	}
}

// A plannedSubject takes every case in a rehearsal to pass, and notes what it then is really asked.
type plannedSubject struct {
	listSubject
	planned                 [][]uint64
	plans, makes, surprises int
}

func (s *plannedSubject) Plan(rehearse func(Subject)) {
	if len(s.planned) > 0 {
		return
	}
	s.plans++
	rehearse(&listSubject{budget: 20, fails: func([]int) bool { return false }, generate: s.generate, onMake: func(tape []uint64) {
		s.planned = append(s.planned, tape)
	}})
}

func (s *plannedSubject) Make(tape []uint64) ([]uint64, bool) {
	if s.makes++; len(s.planned) > 0 && slices.Equal(s.planned[0], tape) {
		s.planned = s.planned[1:]
	} else if len(tape) > 0 { // the first is not planned
		s.surprises++
	}
	return s.listSubject.Make(tape)
}

func (s *plannedSubject) Fails() bool {
	fails := s.listSubject.Fails()
	if fails {
		s.planned = nil
	}
	return fails
}

func TestARehearsalForetellsEachTapeAndChangesNothing(t *testing.T) {
	fails := func(l []int) bool { return len(l) > 5 && l[5] > l[1]+300 }
	for name, generate := range generators {
		for seed := range uint64(40) {
			source := draw.New(seed)
			if !fails(generate(source)) {
				continue
			}
			plain := listSubject{generate: generate, fails: fails, budget: 500}
			planned := plannedSubject{listSubject: plain}
			want, got := Tape(source.Tape(), &plain), Tape(source.Tape(), &planned)
			if !slices.Equal(got, want) || planned.attempts != plain.attempts || planned.surprises > 0 || planned.plans > planned.makes/2 {
				t.Errorf("%s, seed %d: %v in %d attempts, %d plans and %d surprises; want %v in %d",
					name, seed, got, planned.attempts, planned.plans, planned.surprises, want, plain.attempts)
			}
		}
	}
}
