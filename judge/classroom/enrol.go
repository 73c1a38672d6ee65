package classroom

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"github.com/judge/judge/internal/sorting"
	"github.com/judge/judge/judge/classroom/internal/handin"
	"github.com/judge/judge/judge/classroom/internal/roster"
	"github.com/judge/judge/judge/classroom/internal/sheet"
)

// An enrolled student is a row of the results that is being filled in.
type enrolled struct {
	Student
	handin      *handin.Handin // nil if there is none
	borrowed    bool           // the hand-in is in the name of their team, or of another member
	rosterTeam  string         // their team or group on the roster, whether or not they share its work
	submitted   string         // the roster's time of the upload
	adjustments []adjustment
	work        []work   // by task
	uncounted   []string // the sets of built-in levels with work that is not graded
	unreadable  error    // why the work could not be read, if so
}

// enrol makes one student of each person on the roster, and of each hand-in that is nobody's there.
func (g *grader) enrol(ctx context.Context, path string) (err error) {
	var people []roster.Person
	if people, g.warnings, err = readRoster(g.Roster); err != nil {
		return err
	}
	index := roster.NewIndex(people)
	if err := g.openPile(path, index); err != nil {
		return err
	}
	g.catalog.Template = g.findTemplate(ctx)
	listed := len(people)
	work, people := g.describeWork(ctx, people)
	if len(people) > listed {
		index = roster.NewIndex(people)
	}
	matching := index.Match(work, g.pile.Loose)
	if matching.Warning != "" {
		g.warnings = append(g.warnings, matching.Warning)
	}
	for i, share := range matching.Shares {
		student := g.enrolPerson(people[i], share)
		student.NotOnRoster = g.Roster != "" && i >= listed
		g.students = append(g.students, student)
	}
	shareUploadTimes(g.students)
	for _, spare := range matching.Spares {
		if h := g.pile.Handins[spare.Work]; spare.Redundant != "" {
			g.pile.Strays = append(g.pile.Strays, handin.Stray{Path: h.Shown, Reason: spare.Redundant})
		} else {
			g.students = append(g.students, g.enrolStranger(h, spare.Disputed))
		}
	}
	g.tellApart()
	sorting.Sort(g.students, func(a, b *enrolled) int { return cmp.Compare(a.ID, b.ID) })
	return nil
}

// readRoster returns nobody for an empty path.
func readRoster(path string) (people []roster.Person, warnings []string, err error) {
	if path == "" {
		return nil, nil, nil
	}
	data, err := sheet.Read(path)
	if err == nil {
		people, err = roster.Parse(data)
	}
	if err != nil {
		return nil, nil, fmt.Errorf("the roster %s: %w", path, err)
	}
	if caveat := sheet.Caveat(data); caveat != "" {
		warnings = []string{fmt.Sprintf("the roster %s: %s", path, caveat)}
	}
	return people, warnings, nil
}

func (g *grader) enrolPerson(person roster.Person, share roster.Share) *enrolled {
	student := &enrolled{Student: Student{ID: person.Label, Identity: identity(person), Team: share.Team, Doubt: share.Doubt}, submitted: person.Submitted}
	student.Identifier, student.rosterTeam = person.Identifier, cmp.Or(person.Team, person.Groups)
	if share.Note != "" {
		student.Notes = []string{share.Note}
	}
	if share.Work < 0 {
		student.NothingHandedIn = share.Doubt == ""
		return student
	}
	h := g.pile.Handins[share.Work]
	if student.handin, student.borrowed = h, !share.Own; share.Own {
		student.ID, student.CanvasID = cmp.Or(student.Username, h.Name), cmp.Or(student.CanvasID, h.CanvasID)
	}
	return student
}

// enrolStranger gives a row to a hand-in that is nobody's on the roster. One that is
// disputed gets no number, by which a gradebook would take its score for a student's.
func (g *grader) enrolStranger(h *handin.Handin, disputed bool) *enrolled {
	student := &enrolled{Student: Student{ID: h.Name, NotOnRoster: g.Roster != ""}, handin: h}
	switch {
	case disputed:
		student.ID = h.Shown
	case h.Uploaded:
		student.CanvasID = h.CanvasID
	case g.Roster == "":
		student.Username = h.Name
	}
	return student
}

func identity(p roster.Person) Identity {
	return Identity{p.Name, p.Login, p.Email, p.Section, p.IDNumber, p.CanvasID, p.SISUserID, p.SISLoginID}
}

// tellApart adds the LMS number, or else a counter, to students with the same name.
func (g *grader) tellApart() {
	count := map[string]int{}
	for _, student := range g.students {
		count[student.ID]++
	}
	taken := map[string]bool{}
	for _, student := range g.students {
		if h := student.handin; count[student.ID] > 1 && h != nil && !student.borrowed && student.ID != h.Shown && h.CanvasID+h.Participant != "" {
			student.ID += "_" + h.CanvasID + h.Participant
		}
		for n, name := 2, student.ID; taken[student.ID]; n++ {
			student.ID = fmt.Sprintf("%s (%d)", name, n)
		}
		taken[student.ID] = true
	}
}

func (g *grader) openPile(path string, index *roster.Index) (err error) {
	if inside, ok := within(path, g.Out); ok && g.Out != "" && (inside == "." || filepath.Dir(inside) != ".") {
		return fmt.Errorf("results in %s would be mistaken for a student's work; put them in a folder beside %s", g.Out, path)
	}
	own := []string{g.Out}
	for _, level := range g.Course.Levels {
		if !level.Builtin {
			own = append(own, level.Files...)
		}
	}
	for i, file := range own {
		if inside, ok := within(path, file); ok && file != "" {
			own[i], _, _ = strings.Cut(filepath.ToSlash(inside), "/")
		} else {
			own[i] = ""
		}
	}
	options := handin.Options{
		Prefix:  g.Prefix,
		Roster:  index,
		IsLevel: func(id string) bool { return slices.Contains(g.ids, id) },
		Ignore:  func(dir string) bool { return slices.Contains(own, filepath.Base(dir)) || isOutput(dir) },
	}
	if g.Roster != "" {
		options.RosterDir = filepath.Dir(g.Roster)
	}
	if g.pile, err = handin.Open(path, options); err != nil || len(g.pile.Handins) > 0 {
		return err
	}
	advice := "it should hold a folder for each student"
	if len(g.pile.Strays) > 0 {
		stray := g.pile.Strays[0]
		advice += fmt.Sprintf(" (%s was skipped: %s)", stray.Path, stray.Reason)
	}
	return fmt.Errorf("there is no student's work in %s; %s", path, advice)
}

// within returns path relative to dir, if path is dir or lies below it.
func within(dir, path string) (string, bool) {
	dir, dirErr := filepath.Abs(dir)
	path, pathErr := filepath.Abs(path)
	inside, err := filepath.Rel(dir, path)
	return inside, errors.Join(dirErr, pathErr, err) == nil && filepath.IsLocal(inside)
}

// isOutput recognises the output folder of another run.
func isOutput(dir string) bool {
	if info, err := os.Lstat(filepath.Join(dir, savedDir)); err != nil || !info.IsDir() {
		return false
	}
	journals, _ := fs.Glob(os.DirFS(dir), savedDir+"/*.jsonl")
	sources, _ := fs.Glob(os.DirFS(dir), "*/*.go")
	return len(journals) > 0 && len(sources) == 0
}
