package author

import (
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path"
	"path/filepath"
	"slices"
	"strconv"
	"strings"

	"github.com/judge/judge/levels"
)

// A place is a folder of the course that is imported.
type place struct {
	root string // absolute
	name string // from the root, with slashes
}

func (p place) dir() string { return filepath.Join(p.root, filepath.FromSlash(p.name)) }

// from is the name that a level remembers.
func (p place) from() string {
	if p.name == "." {
		return filepath.Base(p.root)
	}
	return p.name
}

// solutionWords are what teachers call the folders, files and build tags of their solutions.
var solutionWords = []string{"solution", "solutions", "answer", "answers", "solved", "reference"}

// solutionPlaces returns the folders in which the solution to an exercise may lie.
func (p place) solutionPlaces() (names []string) {
	parts := strings.Split(p.name, "/")
	for _, word := range solutionWords {
		for _, word := range []string{word, "_" + word, "." + word, strings.ToUpper(word[:1]) + word[1:]} {
			names = append(names, path.Join(p.name, word), p.name+"-"+word, p.name+"_"+word)
			for i := range parts {
				names = append(names, path.Join(slices.Concat(parts[:i], []string{word}, parts[i:])...))
				if i < len(parts)-1 || slices.Contains(starterWords, strings.ToLower(parts[i])) {
					names = append(names, path.Join(slices.Concat(parts[:i], []string{word}, parts[i+1:])...))
				}
			}
		}
	}
	return slices.DeleteFunc(names, func(name string) bool { return name == p.name })
}

// starterWords name a folder that has a solution's folder beside it.
var starterWords = []string{"starter", "start", "stub", "skeleton", "template", "exercise", "task", "problem"}

// findPackages returns the folders with tests under dir, but for those that hold the solutions to others.
func findPackages(dir, out string) (places []place, _ error) {
	root, err := filepath.Abs(dir)
	if info, statErr := os.Stat(dir); err != nil || statErr != nil || !info.IsDir() {
		return nil, fmt.Errorf("there is no folder %s; name the one that holds your exercises", dir)
	}
	target, _ := os.Stat(out) // nil if it is still to be made
	err = fs.WalkDir(os.DirFS(root), ".", func(name string, entry fs.DirEntry, err error) error {
		if err != nil {
			return err
		}
		base := entry.Name()
		ignored := name != "." && (base[0] == '.' || base[0] == '_' || base == "testdata" || base == "vendor" || base == "node_modules")
		if !entry.IsDir() {
			if at := (place{root, path.Dir(name)}); !ignored && strings.HasSuffix(base, "_test.go") && !slices.Contains(places, at) {
				places = append(places, at)
			}
			return nil
		}
		info, err := os.Stat(filepath.Join(root, name))
		switch isTarget := err == nil && target != nil && os.SameFile(info, target); {
		case isTarget && name == ".":
			return errors.New("the levels would be mixed with your exercises; give --out a folder of its own")
		case isTarget || ignored:
			return fs.SkipDir
		}
		return err
	})
	if err == nil && places == nil {
		err = fmt.Errorf("there is no file whose name ends in _test.go under %s; each level is made of a package with tests", dir)
	}
	solutions := map[string]bool{}
	for _, at := range places {
		if !slices.ContainsFunc(strings.Split(at.name, "/"), isSolutionWord) {
			for _, name := range at.solutionPlaces() {
				solutions[name] = true
			}
		}
	}
	return slices.DeleteFunc(places, func(at place) bool { return solutions[at.name] }), err
}

func isSolutionWord(name string) bool { return slices.Contains(solutionWords, strings.ToLower(name)) }

// nameLevels gives each place an id: that of its level if it has been imported before, or else
// its folder's name, with as many of the folders above it as it takes to tell it from the others.
func nameLevels(places []place, out string) []Imported {
	all, depths := make([]Imported, len(places)), make([]int, len(places))
	taken := map[string]bool{foldID("course"): true}
	known := importedBefore(out)
	for i, at := range places {
		all[i], depths[i] = Imported{From: at.from(), ID: known[at.from()]}, 1
		all[i].Kept = all[i].ID != ""
	}
	// A level that was imported from another top folder has a longer or a shorter path.
	for from, id := range known {
		taken[foldID(id)] = true
		for i := range all {
			if same := strings.HasSuffix("/"+from, "/"+all[i].From) || strings.HasSuffix(all[i].From, "/"+from); same && !all[i].Kept &&
				!slices.ContainsFunc(all, func(other Imported) bool { return other.ID == id }) {
				all[i].ID, all[i].Kept = id, true
			}
		}
	}
	for clashed := true; clashed; {
		clashed = false
		times := map[string]int{}
		for i := range all {
			if !all[i].Kept {
				all[i].ID = idOf(all[i].From, depths[i])
				times[foldID(all[i].ID)]++
			}
		}
		for i, one := range all {
			if id := foldID(one.ID); !one.Kept && (times[id] > 1 || taken[id]) && depths[i] <= strings.Count(one.From, "/") {
				depths[i], clashed = depths[i]+1, true
			}
		}
	}
	for i := range all {
		for n, id := 2, all[i].ID; !all[i].Kept && taken[foldID(all[i].ID)]; n++ {
			all[i].ID = id + "-" + strconv.Itoa(n)
		}
		taken[foldID(all[i].ID)] = true
		all[i].Kept = all[i].Kept || levelFile(out, all[i].ID) != ""
	}
	return all
}

// importedBefore returns the ids of the levels in dir, by where they came from.
func importedBefore(dir string) map[string]string {
	ids := map[string]string{}
	if course, _ := levels.Load(dir); course != nil { // there may be none yet
		for _, level := range slices.Concat(course.Levels, course.Broken) {
			if level.Folder != nil && level.Folder.From != "" {
				ids[level.Folder.From] = level.ID
			}
		}
	}
	return ids
}

// idOf joins the last parts of a path into a name that every system allows for a folder.
func idOf(from string, depth int) string {
	parts := strings.Split(from, "/")
	id := strings.Map(func(r rune) rune {
		if r < ' ' || strings.ContainsRune(`<>:"\|?*`, r) {
			return '-'
		}
		return r
	}, strings.Join(parts[len(parts)-depth:], "-"))
	if id = strings.Trim(id, "._ "); id == "" {
		return "level"
	}
	return id
}

// foldID makes the same of two ids that a student's folder could not tell apart.
func foldID(id string) string {
	return strings.NewReplacer("-", "", "_", "", " ", "").Replace(strings.ToLower(id))
}
