package classroom

import (
	"cmp"
	"errors"
	"fmt"
	"io/fs"
	"maps"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"github.com/judge/judge/internal/sorting"
	"github.com/judge/judge/internal/suggest"
	"github.com/judge/judge/judge/classroom/internal/handin"
	"github.com/judge/judge/judge/classroom/internal/roster"
	"github.com/judge/judge/judge/classroom/internal/sheet"
)

// An enrolled student is a row of the results that is being filled in.
type enrolled struct {
	Student
	handin      *handin.Handin // nil if there is none
	submitted   string         // the roster's time of the upload
	adjustments []adjustment
	work        []work   // by task
	uncounted   []string // the sets of built-in levels with work that is not graded
	unreadable  error    // why the work could not be read, if so
}

// enrol makes one student of each person on the roster and each folder, joining those that match.
func (g *grader) enrol(path string) error {
	var people []roster.Person
	if g.Roster != "" {
		data, err := sheet.Read(g.Roster)
		if err == nil {
			people, err = roster.Parse(data)
		}
		if err != nil {
			return fmt.Errorf("the roster %s: %w", g.Roster, err)
		}
	}
	if err := g.openPile(path); err != nil {
		return err
	}
	clues := make([]roster.Clue, len(g.pile.Handins))
	for i, h := range g.pile.Handins {
		clues[i] = h.Clue
	}
	for _, person := range people {
		g.students = append(g.students, &enrolled{Student: Student{ID: person.Label, Identity: identity(person), NothingHandedIn: true}, submitted: person.Submitted})
	}
	for i, match := range roster.Match(people, clues) {
		h := g.pile.Handins[i]
		if match < 0 {
			match = len(g.students)
			g.students = append(g.students, &enrolled{Student: Student{NotOnRoster: people != nil}})
			if people == nil && !h.Uploaded {
				g.students[match].Username = h.Name
			}
		}
		student := g.students[match]
		student.handin, student.NothingHandedIn = h, false
		student.ID, student.CanvasID = cmp.Or(student.Username, h.Name), cmp.Or(student.CanvasID, h.CanvasID)
	}
	g.tellApart()
	sorting.Sort(g.students, func(a, b *enrolled) int { return cmp.Compare(a.ID, b.ID) })
	return nil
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
		if h := student.handin; count[student.ID] > 1 && h != nil && h.CanvasID+h.Participant != "" {
			student.ID += "_" + h.CanvasID + h.Participant
		}
		for n, name := 2, student.ID; taken[student.ID]; n++ {
			student.ID = fmt.Sprintf("%s (%d)", name, n)
		}
		taken[student.ID] = true
	}
}

func (g *grader) openPile(path string) (err error) {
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
	g.pile, err = handin.Open(path, handin.Options{
		Prefix:  g.Prefix,
		IsLevel: func(id string) bool { return slices.Contains(g.ids, id) },
		Ignore:  func(dir string) bool { return slices.Contains(own, filepath.Base(dir)) || isOutput(dir) },
	})
	if err != nil || len(g.pile.Handins) > 0 {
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

// A directory finds students by whatever a teacher may call them.
type directory struct {
	byID    map[string]*enrolled
	byAlias map[string][]*enrolled
}

func (g *grader) directory() directory {
	d := directory{map[string]*enrolled{}, map[string][]*enrolled{}}
	for _, s := range g.students {
		d.byID[s.ID] = s
		aliases := []string{s.ID, s.Name, s.Email, s.IDNumber, s.CanvasID, s.SISUserID, s.SISLoginID}
		if s.handin != nil {
			aliases = append(aliases, s.handin.Name, s.handin.Tree.Name)
		}
		for _, alias := range aliases {
			if key := roster.Fold(alias); key != "" && !slices.Contains(d.byAlias[key], s) {
				d.byAlias[key] = append(d.byAlias[key], s)
			}
		}
	}
	return d
}

func (d directory) find(name string) (*enrolled, error) {
	if student, ok := d.byID[name]; ok {
		return student, nil
	}
	switch found := d.byAlias[roster.Fold(name)]; len(found) {
	case 0:
	case 1:
		return found[0], nil
	default:
		return nil, fmt.Errorf("%q could be %q or %q; write one of those", name, found[0].ID, found[1].ID)
	}
	if nearest, ok := suggest.Nearest(name, slices.Sorted(maps.Keys(d.byID))); ok {
		return nil, fmt.Errorf("there is no student %q; did you mean %q?", name, nearest)
	}
	return nil, fmt.Errorf("there is no student %q among the folders or on the roster", name)
}
