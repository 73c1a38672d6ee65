package exam

import (
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/judge/judge/judge/internal/value"
	"github.com/judge/judge/levels"
)

// The most that is shown, in bytes.
const (
	briefLength  = 200 // within a sentence
	answerLength = 400
	outputLength = 4 << 10 // of an answer that is printed
	gridCells    = 10_000
)

func (e *Exam) brief(c *Case) string        { return value.Cut(e.Call(c), 0, briefLength) }
func (e *Exam) briefAnswer(a Answer) string { return value.Cut(e.Show(a), 0, briefLength) }

// Show returns an answer as Go.
func (e *Exam) Show(a Answer) string {
	if e.Panics(a) {
		return e.showPanic(a)
	}
	shown := make([]string, len(a))
	for i, v := range a {
		p := e.parts[i]
		shown[i] = p.typ.Print(v)
		switch {
		case p.role == filesLeft:
			shown[i] = "leaves " + showFiles(v)
		case p.role == exitCode:
			shown[i] = "exit code " + shown[i]
		case len(a) > 1 && p.role == argument:
			shown[i] = e.params[p.param].Name + " = " + shown[i]
		case len(a) > 1 && p.role == printed:
			shown[i] = "prints " + shown[i]
		}
	}
	return strings.Join(shown, ", ")
}

// describe says an answer after its call: "returns 4".
func (e *Exam) describe(a Answer) string {
	if e.Panics(a) {
		return e.showPanic(a)
	}
	var results, clauses []string
	for i, p := range e.parts {
		switch text := p.typ.Print(a[i]); p.role {
		case result:
			results = append(results, text)
		case argument:
			clauses = append(clauses, "leaves "+e.params[p.param].Name+" as "+text)
		case printed:
			clauses = append(clauses, "prints "+text)
		}
	}
	if len(results) > 0 {
		clauses = slices.Insert(clauses, 0, "returns "+strings.Join(results, ", "))
	}
	return strings.Join(clauses, " and ")
}

// contrast returns the wanted answer and the given one, as they are best shown
// together. Either is empty if there is none, and they never look the same.
func (e *Exam) contrast(a Attempt) (want, got string) {
	if a.Got == nil {
		return value.Cut(e.Show(a.Case.Want), 0, answerLength), ""
	}
	wantAnswer, gotAnswer := slices.Clone(a.Case.Want), slices.Clone(a.Got)
	if e.Panics(wantAnswer) || e.Panics(gotAnswer) {
		return value.Contrast(e.Show(wantAnswer), e.Show(gotAnswer), answerLength)
	}
	if e.entry == "main" && len(e.parts) > 1 && e.check == nil {
		return e.contrastProgram(wantAnswer, gotAnswer)
	}
	if e.parts[0].role == printed && arePlainLines(wantAnswer[0].Text, gotAnswer[0].Text) {
		return wantAnswer[0].Text, gotAnswer[0].Text
	}
	// Of parts that are as good as each other, neither should draw the eye. But where any error will do, want says so.
	for i := range e.parts {
		isAnyError := wantAnswer[i].Kind == value.Error && wantAnswer[i].Text == ""
		if e.check == nil && !isAnyError && e.comparer().Equal(wantAnswer[i], gotAnswer[i]) {
			wantAnswer[i] = gotAnswer[i]
		}
	}
	want, got = e.Show(wantAnswer), e.Show(gotAnswer)
	if e.check == nil {
		return value.Contrast(want, got, answerLength)
	}
	// Where there are many right answers, the first difference means nothing.
	if want, got = value.Cut(want, 0, answerLength), value.Cut(got, 0, answerLength); want == got {
		want = ""
	}
	return want, got
}

// arePlainLines reports whether two different outputs of several lines can be shown as they are.
func arePlainLines(want, got string) bool {
	hidden := func(r rune) bool { return r != '\n' && (!unicode.IsPrint(r) || r == utf8.RuneError) }
	contrasted, _ := value.Contrast(want, got, outputLength)
	return want != got && want != "" && got != "" && strings.Count(want+got, "\n") > 2 &&
		contrasted == want && len(got) <= outputLength && !strings.ContainsFunc(want+got, hidden)
}

// showsOutput reports whether what a solution prints is its answer.
func (e *Exam) showsOutput() bool { return len(e.parts) > 0 && e.parts[len(e.parts)-1].role == printed }

// A Grid is an argument or an answer that is best seen in two dimensions.
type Grid struct {
	Name       string
	Cells      [][]string
	Rows, Cols string // what a row and a column stand for, if the level says
}

// grids returns the arguments that are grids, and then want and got if they are.
func (e *Exam) grids(a Attempt) []Grid {
	var grids []Grid
	for i, arg := range a.Case.Args {
		if t := e.params[i].Type; isGrid(t, arg) {
			grids = append(grids, e.labelled(Grid{Name: e.params[i].Name, Cells: cells(t, arg)}, e.params[i].Name))
		}
	}
	if len(a.Got) != 1 || e.Level.Compare.Unordered || e.check != nil {
		return grids
	}
	if t := e.parts[0].typ; isGrid(t, a.Case.Want[0]) && len(a.Got[0].Items) > 0 && area(a.Got[0]) <= gridCells {
		of := levels.ResultAxes
		if e.parts[0].role == argument {
			of = e.params[e.parts[0].param].Name
		}
		want, got := Grid{Name: "want", Cells: cells(t, a.Case.Want[0])}, Grid{Name: "got", Cells: cells(t, a.Got[0])}
		grids = append(grids, e.labelled(want, of), e.labelled(got, of))
	}
	return grids
}

// isGrid reports whether v is a rectangle that is neither empty nor huge.
func isGrid(t *value.Type, v value.Value) bool {
	return t.IsGrid() && len(v.Items) > 0 && area(v) <= gridCells && !slices.ContainsFunc(v.Items, func(row value.Value) bool {
		return len(row.Items) == 0 || len(row.Items) != len(v.Items[0].Items)
	})
}

func area(v value.Value) int {
	n := 0
	for _, row := range v.Items {
		n += max(1, len(row.Items))
	}
	return n
}

func cells(t *value.Type, v value.Value) [][]string {
	rows := make([][]string, len(v.Items))
	for y, row := range v.Items {
		rows[y] = make([]string, len(row.Items))
		for x, cell := range row.Items {
			rows[y][x] = value.Cut(t.Elem.Elem.Print(cell), 0, briefLength)
		}
	}
	return rows
}
