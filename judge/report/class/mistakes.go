package class

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"github.com/judge/judge/internal/safetext"
	"github.com/judge/judge/internal/sorting"
	"github.com/judge/judge/judge"
	"github.com/judge/judge/judge/classroom"
	"github.com/judge/judge/judge/report/text"
)

// levelMistakes are the students who failed one level, by what they did.
type levelMistakes struct {
	Index int
	classroom.Level
	Students int
	Mistakes []*mistake
}

// A mistake is the students whose failures have one cause, as far as can be told.
type mistake struct {
	cause
	Students []int
}

// A cause is a mistake that the level recognises, or else a verdict with what
// sets it apart: an error's message, or the answer on a shrunk case.
type cause struct {
	Kind   string
	Detail string
	IsCode bool
}

const recognised = "recognised mistake"

func groupMistakes(r *classroom.Results) (all []levelMistakes) {
	for i, level := range r.Levels {
		byCause := map[cause][]int{}
		group := levelMistakes{Index: i, Level: level}
		for s, student := range r.Students {
			if result := student.Levels[i]; result.FirstFailed() != nil && result.Verdict != judge.Missing && result.Verdict != judge.JudgeError {
				c := causeOf(result.LevelResult)
				byCause[c] = append(byCause[c], s)
				group.Students++
			}
		}
		if group.Mistakes = rank(byCause); group.Students > 0 {
			all = append(all, group)
		}
	}
	return all
}

func causeOf(result judge.LevelResult) cause {
	for _, group := range result.Groups {
		if group.Failure != nil && group.Failure.Mistake {
			return cause{Kind: recognised, Detail: group.Failure.Hint}
		}
	}
	c := cause{Kind: text.Verdict(result.Verdict), IsCode: true}
	switch f := result.FirstFailed().Failure; {
	case f == nil:
	case f.Cause != "":
		c.Kind = text.Outcome(*result.FirstFailed())
	case result.Verdict == judge.WrongAnswer && f.Got != "":
		c.Detail = fmt.Sprintf("%s gives %s", safetext.Truncate(f.Call, 100), f.Got)
	case result.Verdict == judge.WrongAnswer, result.Verdict == judge.CompileError, result.Verdict == judge.RuntimeError:
		first, _, _ := strings.Cut(f.Message, "\n")
		c.Detail = withoutNumbers(first)
	}
	c.Detail = safetext.Truncate(safetext.Line(c.Detail), 200)
	return c
}

// withoutNumbers makes "index out of range [3] with length 3" the same for every length.
func withoutNumbers(message string) string {
	var b strings.Builder
	var inNumber, inName bool
	for _, r := range message {
		digit := '0' <= r && r <= '9'
		inName = digit && inName || r == '_' || 'a' <= r && r <= 'z' || 'A' <= r && r <= 'Z'
		switch {
		case !digit || inName:
			b.WriteRune(r)
		case !inNumber:
			b.WriteByte('N')
		}
		inNumber = digit
	}
	return b.String()
}

// rank puts the commonest first. Where several students are each alone with
// one kind of failure, they are put together, and last.
func rank(byCause map[cause][]int) []*mistake {
	var shared []*mistake
	alone := map[string][]*mistake{}
	for c, students := range byCause {
		if m := (&mistake{c, students}); len(students) == 1 && c.Kind != recognised {
			alone[c.Kind] = append(alone[c.Kind], m)
		} else {
			shared = append(shared, m)
		}
	}
	var rest []*mistake
	for kind, singles := range alone {
		if len(singles) == 1 {
			shared = append(shared, singles[0])
			continue
		}
		m := &mistake{cause: cause{Kind: kind, Detail: "Each in a different way."}}
		for _, single := range singles {
			m.Students = append(m.Students, single.Students[0])
		}
		slices.Sort(m.Students)
		rest = append(rest, m)
	}
	commonest := func(a, b *mistake) int { return cmp.Or(len(b.Students)-len(a.Students), a.Students[0]-b.Students[0]) }
	sorting.Sort(shared, commonest)
	sorting.Sort(rest, commonest)
	return append(shared, rest...)
}
