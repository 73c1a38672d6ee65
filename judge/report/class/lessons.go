package class

import (
	"fmt"
	"go/scanner"
	"go/token"
	"slices"
	"strings"

	"github.com/judge/judge/internal/safetext"
	"github.com/judge/judge/judge"
	"github.com/judge/judge/judge/classroom"
	"github.com/judge/judge/judge/report/text"
)

const (
	topLessons  = 8   // are shown at once
	maxLessons  = 100 // have an example; of the rest, only the students are listed
	lessonLines = 40  // of a student's code
	caseWidth   = 160 // wide, so that the browser does the wrapping
)

// A lesson is a mistake with an example that can be shown to the class: it has no name, file name or comment.
type lesson struct {
	*mistake
	Rank  int
	Title string
	Level string // of the example
	Case  string
	Code  []codeLine
	Who   who
}

// Percent is of those who tried.
func (l lesson) Percent() int { return percent(l.Count, l.Tried) }

type codeLine struct {
	Number int
	Text   string
	Marked bool
}

// who is a list of solutions, which page.js turns into names when it is asked to.
type who []solution

func (w who) String() string {
	var b strings.Builder
	for _, s := range slices.Compact(w) {
		fmt.Fprintf(&b, "%d:%d ", s.student, s.level)
	}
	return strings.TrimSpace(b.String())
}

// A roll is a list of solutions with a title.
type roll struct {
	Title string
	Who   who
}

// reteach is the top of the page.
type reteach struct {
	Top, More  []lesson
	Rare       []roll // by level, those beyond maxLessons
	NotStarted []roll
}

func reteachOf(class *classroom.Class) (r reteach) {
	rare := make([]who, len(class.Levels))
	for i, m := range commonMistakes(&class.Results) {
		switch {
		case i < topLessons:
			r.Top = append(r.Top, lessonOf(class, m, i+1))
		case i < maxLessons:
			r.More = append(r.More, lessonOf(class, m, i+1))
		default:
			for _, f := range m.faults {
				rare[f.level] = append(rare[f.level], f.solution)
			}
		}
	}
	add := func(rolls *[]roll, title string, students who) {
		if students != nil {
			*rolls = append(*rolls, roll{title, students})
		}
	}
	for l, level := range class.Levels {
		var missing, starters who
		for s := range class.Students {
			switch result := class.Students[s].Levels[l]; {
			case result.Excused:
			case result.Verdict == judge.Missing:
				missing = append(missing, solution{s, l})
			case isStarter(result):
				starters = append(starters, solution{s, l})
			}
		}
		add(&r.Rare, level.ID+", still rarer mistakes", rare[l])
		add(&r.NotStarted, level.ID+", no solution", missing)
		add(&r.NotStarted, level.ID+", only the starter", starters)
	}
	return r
}

func lessonOf(class *classroom.Class, m *mistake, rank int) lesson {
	l, example := lesson{mistake: m, Rank: rank}, m.faults[0]
	merit := func(f *fault) (n int) {
		if f.explained {
			n += 2
		}
		return n + min(f.line, 1)
	}
	for _, f := range m.faults {
		if l.Who = append(l.Who, f.solution); merit(f) > merit(example) {
			example = f
		}
	}
	failure := *example.failed[0].Failure
	l.Title, l.Level = safetext.Truncate(safetext.Line(strings.Join(strings.Fields(example.title), " ")), 300), class.Levels[example.level].ID
	files := class.Source(class.Students[example.student].Levels[example.level].SourceHash)
	l.Code = excerptOf(files, failure, example.line)
	if failure.Hint == example.title {
		failure.Hint = ""
	}
	l.Case = text.Styled(anonymous(failure, files), text.Look{Width: caseWidth})
	return l
}

// anonymous removes from a failure what may name its author.
func anonymous(f judge.Failure, files []judge.File) judge.Failure {
	const name = "solution.go"
	for _, file := range files {
		f.Message = strings.ReplaceAll(f.Message, file.Name, name)
	}
	f.File, f.Source, f.Trace, f.Output = "", "", nil, ""
	for _, deeds := range []*[]judge.Deed{&f.Goroutines, &f.Story} {
		*deeds = slices.Clone(*deeds)
		for i, deed := range *deeds {
			if deed.File != "" {
				(*deeds)[i].File, (*deeds)[i].Source = name, withoutComments(deed.Source)
			}
		}
	}
	return f
}

// excerptOf returns the code around a line, or else from the function that a failure calls.
func excerptOf(files []judge.File, f judge.Failure, line int) (code []codeLine) {
	if len(files) == 0 {
		return nil
	}
	header := "func " + function(&f)
	chosen := slices.IndexFunc(files, func(file judge.File) bool { return file.Name == f.File })
	if chosen < 0 {
		if f.File != "" && line == f.Line || len(files) > 1 {
			line = 0 // it is the level's, or its file is not known
		}
		chosen = max(0, slices.IndexFunc(files, func(file judge.File) bool { return strings.Contains(file.Text, header) }))
	}
	focus := -1
	for i, row := range strings.Split(withoutComments(files[chosen].Text), "\n") {
		row = strings.TrimRight(row, " \t\r")
		if i+1 == line || focus < 0 && strings.HasPrefix(row, header) {
			focus = len(code)
		}
		if i+1 == line || row != "" && !strings.HasPrefix(row, "package ") {
			code = append(code, codeLine{i + 1, safetext.Truncate(safetext.Clean(row), 200), i+1 == line})
		}
	}
	if line > 0 {
		focus -= lessonLines / 2
	}
	start := max(0, min(focus, len(code)-lessonLines))
	return code[start:min(len(code), start+lessonLines)]
}

// withoutComments keeps each line's number.
func withoutComments(source string) string {
	source = strings.ReplaceAll(strings.TrimPrefix(source, "\ufeff"), "\r", "")
	file := token.NewFileSet().AddFile("", -1, len(source))
	var s scanner.Scanner
	s.Init(file, []byte(source), nil, scanner.ScanComments)
	var b strings.Builder
	done := 0
	for pos, tok, comment := s.Scan(); tok != token.EOF; pos, tok, comment = s.Scan() {
		if start := file.Offset(pos); tok == token.COMMENT {
			b.WriteString(source[done:start] + strings.Repeat("\n", strings.Count(comment, "\n")))
			done = start + len(comment)
		}
	}
	return b.String() + source[done:]
}
