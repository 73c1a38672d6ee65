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

	"github.com/judge/judge/internal/english"
	"github.com/judge/judge/internal/safetext"
	"github.com/judge/judge/judge"
	"github.com/judge/judge/judge/classroom"
)

var (
	//go:embed page.html
	pageTemplate string
	//go:embed page.css
	pageStyle string
	//go:embed page.js
	pageScript string
	//go:embed page_table.js
	tableScript string
	//go:embed page_viewer.js
	viewerScript string
)

const (
	rowsAtOnce  = 100 // more are shown on request, so that a large class opens quickly
	maxGroups   = 12
	topClusters = 20 // are shown at once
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
	Reteach  reteach
	Notices  []notice
	HasTeams bool
	// Columns are the assignments, unless there is only one and it is everything.
	Columns []classroom.Assignment

	Clusters    []classroom.Cluster
	Uncompared  []classroom.Uncompared
	TopClusters int

	Standings  []standing
	RowsAtOnce int
	Caution    string
	Style      template.CSS
	Script     template.JS
	ScriptHash string
}

func writePage(w io.Writer, class *classroom.Class) error {
	layout, err := template.New("").Funcs(template.FuncMap{
		"line": safetext.Line, "list": english.List, "standing": standingOf, "levelCell": levelCell, "cell": cell, "totalCell": totalCell, "searchText": searchText,
	}).Parse(pageTemplate)
	if err != nil {
		return err
	}
	r := &class.Results
	script := pageScript + tableScript + viewerScript
	hash := sha256.Sum256([]byte(script))
	p := page{
		Class: class, Heading: cmp.Or(r.Title, "Class report"), MaxScore: maxScore(r),
		Spread: spreadOf(r), Tallies: tallyLevels(r), Hardest: hardestGroups(r, maxGroups),
		Reteach: reteachOf(class), Notices: noticesOf(r), TopClusters: topClusters,
		Standings: standings(), RowsAtOnce: rowsAtOnce,
		Style: template.CSS(pageStyle), Script: template.JS(script), ScriptHash: base64.StdEncoding.EncodeToString(hash[:]),
	}
	p.Clusters, p.Uncompared = class.Clusters()
	p.HasTeams = slices.ContainsFunc(r.Students, func(s classroom.Student) bool { return s.Team != "" })
	if len(r.Assignments) != 1 || r.Assignments[0].MaxScore != p.MaxScore {
		p.Columns = r.Assignments
	}
	if slices.ContainsFunc(r.Students, func(s classroom.Student) bool { return r.Dated(&s) }) {
		p.Caution = classroom.SelfReported
	}
	if err := layout.ExecuteTemplate(w, "top", p); err != nil {
		return err
	}
	if err := writeDetails(w, class, p.Clusters); err != nil {
		return err
	}
	return layout.ExecuteTemplate(w, "bottom", p)
}

// ID returns that of the student at an index.
func (p page) ID(student int) string { return safetext.Line(p.Students[student].ID) }

// Name returns what to call the student at an index.
func (p page) Name(student int) string { return nameOf(&p.Students[student]) }

// Names lists all the students at some indexes.
func (p page) Names(students []int) string { return english.List(namesOf(p.Class, students)) }

func nameOf(s *classroom.Student) string {
	if s.Name == "" || s.Name == s.ID {
		return safetext.Line(s.ID)
	}
	return safetext.Line(s.Name + " (" + s.ID + ")")
}

func namesOf(class *classroom.Class, students []int) (names []string) {
	for _, s := range students {
		names = append(names, nameOf(&class.Students[s]))
	}
	return names
}

// searchText is all that a student can be found by, one thing to a line.
func searchText(s classroom.Student) string {
	var lines []string
	for _, text := range []string{s.ID, s.Name, s.Username, s.Email, s.Team, s.Section, s.IDNumber, s.CanvasID, s.SISUserID, s.SISLoginID} {
		if text = safetext.Line(text); text != "" && !slices.Contains(lines, text) {
			lines = append(lines, text)
		}
	}
	return strings.Join(lines, "\n")
}

// cell returns a grade as the table of students has it.
func cell(t classroom.Total) string {
	if t.Adjusted() && t.Counts() {
		return t.Cell() + "*"
	}
	return cmp.Or(t.Cell(), "?")
}

// totalCell has a mark for an assignment's too, as that may have no column.
func totalCell(s classroom.Student) string {
	if s.Counts() && slices.ContainsFunc(s.Assignments, classroom.Total.Adjusted) {
		return s.Cell() + "*"
	}
	return cell(s.Total)
}

func levelCell(level classroom.LevelResult) string {
	text := cell(level.Total())
	switch {
	case level.Late != nil && level.Late.Counts:
		return text + "†"
	case level.Verdict == judge.Missing && text == "0":
		return "–"
	}
	return text
}

// Shared says on which levels a cluster is alike, and how much.
func (p page) Shared(cluster classroom.Cluster) string {
	var parts []string
	for _, level := range cluster.Levels {
		parts = append(parts, p.Levels[level.Level].ID+" "+extent(cluster, level))
	}
	return strings.Join(parts, ", ")
}

func extent(cluster classroom.Cluster, level classroom.SharedLevel) string {
	if level.Links == nil {
		return fmt.Sprintf("(with %d more)", len(level.Students)-len(cluster.Students))
	}
	least, most := 100, 0
	for _, link := range level.Links {
		least, most = min(least, link.Percent), max(most, link.Percent)
	}
	text := fmt.Sprint(most, "%")
	if least < most {
		text = fmt.Sprint(least, "–", text)
	}
	if len(level.Students) < len(cluster.Students) {
		text += fmt.Sprintf(" (%d of them)", len(level.Students))
	}
	return text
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
