package class

import (
	"cmp"
	"crypto/sha256"
	_ "embed"
	"encoding/base64"
	"fmt"
	"html/template"
	"io"
	"slices"
	"strings"

	"github.com/judge/judge/internal/safetext"
	"github.com/judge/judge/judge/classroom"
)

var (
	//go:embed page.html
	pageTemplate string
	//go:embed page.css
	pageStyle string
	//go:embed page.js
	pageScript string
)

const (
	rowsAtOnce = 100 // more are shown on request, so that a large class opens quickly
	maxGroups  = 12
	maxPairs   = 200
	// packAbove is the size of class beyond which the code in the page is compressed.
	packAbove = 500
)

// A page is what the template shows.
type page struct {
	*classroom.Class
	Heading  string
	MaxScore int
	Spread   spread
	Tallies  []levelTally
	Hardest  []hardGroup
	Mistakes []levelMistakes
	Pairs    []classroom.Pair
	Omitted  int // pairs

	Standings  []standing
	RowsAtOnce int
	Caution    string
	Style      template.CSS
	Script     template.JS
	ScriptHash string
}

func writePage(w io.Writer, class *classroom.Class) error {
	layout, err := template.New("").Funcs(template.FuncMap{"line": safetext.Line, "standing": standingOf}).Parse(pageTemplate)
	if err != nil {
		return err
	}
	r := &class.Results
	hash := sha256.Sum256([]byte(pageScript))
	p := page{
		Class: class, Heading: cmp.Or(r.Title, "Class report"), MaxScore: maxScore(r),
		Spread: spreadOf(r), Tallies: tallyLevels(r), Hardest: hardestGroups(r, maxGroups), Mistakes: groupMistakes(r),
		Standings: standings(), RowsAtOnce: rowsAtOnce,
		Style: template.CSS(pageStyle), Script: template.JS(pageScript), ScriptHash: base64.StdEncoding.EncodeToString(hash[:]),
	}
	p.Pairs, p.Omitted = class.Similar(maxPairs)
	if slices.ContainsFunc(r.Students, func(s classroom.Student) bool { return r.Dated(&s) }) {
		p.Caution = classroom.SelfReported
	}
	if err := layout.ExecuteTemplate(w, "top", p); err != nil {
		return err
	}
	if err := writeDetails(w, class, p.Pairs); err != nil {
		return err
	}
	return layout.ExecuteTemplate(w, "bottom", p)
}

// A notice is a list of students that a teacher should look at before sending grades out.
type notice struct {
	Title    string
	Students []int
}

// Notices returns those that name anyone.
func (p page) Notices() (notices []notice) {
	add := func(title string, applies func(*classroom.Student) bool) {
		n := notice{Title: title}
		for i := range p.Students {
			if applies(&p.Students[i]) {
				n.Students = append(n.Students, i)
			}
		}
		if n.Students != nil {
			notices = append(notices, n)
		}
	}
	add("Ungraded because of a judge-error, and exported as blank", func(s *classroom.Student) bool { return s.Ungraded })
	add("Handed in nothing", (*classroom.Student).Empty)
	add("Not on the roster", func(s *classroom.Student) bool { return s.NotOnRoster })
	add("Have files that matched no level", func(s *classroom.Student) bool { return s.Unmatched != nil })
	add("Committed after the due date", func(s *classroom.Student) bool { return s.Later != nil })
	add("Have a note on their submission", func(s *classroom.Student) bool { return s.Notes != nil })
	return notices
}

// Name returns what to call the student at an index.
func (p page) Name(student int) string { return safetext.Line(p.Students[student].ID) }

// Summary says in which levels a pair is alike, and how much.
func (p page) Summary(pair classroom.Pair) string {
	const named = 3
	var parts []string
	for _, likeness := range pair.Likeness[:min(len(pair.Likeness), named)] {
		parts = append(parts, fmt.Sprintf("%s %d%%", p.Levels[likeness.Level].ID, likeness.Percent))
	}
	if more := len(pair.Likeness) - named; more > 0 {
		parts = append(parts, fmt.Sprintf("and %d more", more))
	}
	return strings.Join(parts, ", ")
}

// Commits returns the short hashes of the commits that were graded.
func (p page) Commits(student classroom.Student) string {
	var hashes []string
	for _, level := range student.Levels {
		if short := fmt.Sprintf("%.10s", level.Hash); short != "" && !slices.Contains(hashes, short) {
			hashes = append(hashes, short)
		}
	}
	return strings.Join(hashes, " ")
}
