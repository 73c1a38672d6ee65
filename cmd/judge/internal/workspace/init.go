package workspace

import (
	"context"
	"crypto/sha256"
	"encoding/hex"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path"
	"path/filepath"
	"runtime"
	"slices"
	"strings"

	"golang.org/x/sync/errgroup"

	"github.com/judge/judge/internal/atomicfile"
	"github.com/judge/judge/internal/textfile"
	"github.com/judge/judge/judge"
	"github.com/judge/judge/levels"
)

// Changes says what Init did. Paths are relative to the workspace.
type Changes struct {
	Created  bool     // there was no workspace before
	Added    []string // the ids of new levels
	Updated  []string // files of older levels that were written again
	Kept     []string // copies of those among them that the student had changed
	Warnings []string // levels that could not be set up, and files found damaged
}

// Init makes dir a workspace for course, or brings it up to date. It never loses
// anything that the student wrote. levelsPath is where course came from, and is
// empty for the built-in levels.
func Init(ctx context.Context, dir string, course *levels.Course, levelsPath string) (Changes, error) {
	var changes Changes
	root, err := filepath.Abs(dir)
	if err != nil {
		return changes, err
	}
	w := &Workspace{Root: root, Warn: func(message string) { changes.Warnings = append(changes.Warnings, message) }}
	handouts, err := makeHandouts(ctx, course.Levels, w.Warn)
	if err != nil {
		return changes, err
	}
	if err := os.MkdirAll(root, 0o777); err != nil {
		return changes, err
	}
	defer w.lock()()
	if changes.Created, err = w.loadSettings(levelsPath); err != nil {
		return changes, err
	}
	err = w.writeTopFiles()
	for _, handout := range handouts {
		if err == nil {
			err = w.hand(handout, &changes)
		}
	}
	// Even after an error, so that the next run knows which files are ours.
	if saveErr := writeJSON(w.path(settingsFile), w.settings); err == nil {
		err = saveErr
	}
	return changes, err
}

// loadSettings reads the settings, or starts new ones, and points them at levelsPath.
func (w *Workspace) loadSettings(levelsPath string) (created bool, err error) {
	err = readVersioned(w.path(settingsFile), &w.settings)
	switch {
	case errors.Is(err, fs.ErrNotExist):
		created, err = true, nil
	case errors.Is(err, errDamaged):
		err = w.recoverFrom(settingsFile, err, "A new one takes its place.")
	}
	if err != nil {
		return false, err
	}
	w.settings.Version = version
	if w.settings.Written == nil {
		w.settings.Written = map[string]string{}
	}
	if w.settings.Given == nil {
		w.settings.Given = map[string][]string{}
	}
	if levelsPath == "" || levels.IsBuiltinPath(levelsPath) {
		w.settings.Levels = levelsPath
	} else if inner, ok := w.inside(levelsPath); ok {
		w.settings.Levels = inner
	} else {
		levelsPath, err = filepath.Abs(levelsPath)
		w.settings.Levels = filepath.ToSlash(levelsPath)
	}
	return created, err
}

const readme = `# Your workspace

Each folder is a level. Its README.md describes the task, and you write your answer in
its solution.go, or in the file that the task names. Open this whole folder in your editor
to get completion. The commands need the program judge, which your teacher provides.

| Command | Does |
|---|---|
| judge | Says where you are, and what to do next |
| judge watch | Judges your solution each time that you save it |
| judge submit LEVEL | Judges it once |
| judge test LEVEL | Runs your own tests, or shows how to write one |
| judge hint | Gives one more hint |
| judge list | Lists the levels, with your best scores |
| judge reset LEVEL | Starts a level again, and keeps your old file |
| judge init | Gets new and corrected levels, and keeps your work |
`

// writeTopFiles writes those that are absent. From then on they are the student's.
func (w *Workspace) writeTopFiles() error {
	for name, text := range map[string]string{
		"go.mod":     "module solutions\n\ngo 1.26\n",
		"README.md":  readme,
		".gitignore": lockFile + "\n*.bak\n",
	} {
		if _, err := os.Lstat(w.path(name)); err == nil {
			continue
		}
		if err := atomicfile.Write(w.path(name), []byte(text), 0o666); err != nil {
			return err
		}
	}
	return nil
}

// A handout is what a student is given for one level.
type handout struct {
	id             string
	given, starter []judge.File
}

// makeHandouts leaves out, with a warning, each level that is at fault.
func makeHandouts(ctx context.Context, all []*levels.Level, warn func(string)) ([]handout, error) {
	made, faults := make([]handout, len(all)), make([]error, len(all))
	var group errgroup.Group
	group.SetLimit(runtime.GOMAXPROCS(0))
	for i, level := range all {
		group.Go(func() error {
			made[i], faults[i] = makeHandout(ctx, level)
			return ctx.Err()
		})
	}
	if err := group.Wait(); err != nil {
		return nil, err
	}
	var usable []handout
	for i, fault := range faults {
		if fault != nil {
			warn(fmt.Sprintf("%s is left out, because the level has a fault:\n%v", all[i].ID, fault))
		} else {
			usable = append(usable, made[i])
		}
	}
	if len(usable) == 0 {
		return nil, errors.Join(append(faults, errors.New("there is no level to put in a workspace"))...)
	}
	return usable, nil
}

func makeHandout(ctx context.Context, level *levels.Level) (handout, error) {
	task, err := judge.Prepare(level, judge.DefaultSeed)
	if err != nil {
		return handout{}, err
	}
	defer task.Close()
	statement, err := task.Statement(ctx)
	given := slices.DeleteFunc(task.GivenFiles(), func(file judge.File) bool { return strings.EqualFold(file.Name, statementFile) })
	return handout{level.ID, append([]judge.File{{Name: statementFile, Text: statement}}, given...), task.StarterFiles()}, err
}

// hand writes the folder of one level.
func (w *Workspace) hand(h handout, changes *Changes) error {
	_, err := os.Stat(w.Dir(h.id))
	isNew := err != nil
	if isNew {
		if err := os.Mkdir(w.Dir(h.id), 0o777); err != nil {
			return err
		}
		changes.Added = append(changes.Added, h.id)
	}
	for _, file := range h.starter { // one that is untouched is ours, even if the settings that said so were lost
		if text, err := textfile.Read(w.path(h.id, file.Name), maxFileSize); err == nil && text == file.Text {
			w.settings.Written[h.id+"/"+file.Name] = fingerprint(text)
		}
	}
	files := h.given
	if !w.Started(h.id) && !w.hasOwnTests(h) {
		files = slices.Concat(files, h.starter)
	}
	w.noteFiles(h)
	for _, file := range files {
		name := h.id + "/" + file.Name
		written, kept, err := w.supply(name, file.Text)
		if err != nil {
			return err
		}
		if written && !isNew {
			changes.Updated = append(changes.Updated, name)
		}
		if kept != "" {
			changes.Kept = append(changes.Kept, path.Join(path.Dir(name), filepath.Base(kept)))
		}
	}
	return nil
}

// hasOwnTests reports whether a starter of tests would replace the student's own, of which the settings know nothing.
func (w *Workspace) hasOwnTests(h handout) bool {
	_, err := os.Stat(w.path(h.id, h.starter[0].Name))
	return err == nil && isTest(h.starter[0].Name) && !slices.Contains(w.settings.Tests, h.id)
}

// noteFiles records which Go files of a level are not the student's, unless that is just api.go.
func (w *Workspace) noteFiles(h handout) {
	w.settings.Tests = slices.DeleteFunc(w.settings.Tests, func(id string) bool { return id == h.id })
	if isTest(h.starter[0].Name) {
		w.settings.Tests = append(w.settings.Tests, h.id)
	}
	given := []string{}
	for _, file := range h.given {
		if path.Dir(file.Name) == "." && isSource(file.Name) {
			given = append(given, file.Name)
		}
	}
	if delete(w.settings.Given, h.id); !slices.Equal(given, []string{apiFile}) {
		w.settings.Given[h.id] = given
	}
}

// supply makes a file hold text. If the student had changed the file, theirs is kept.
func (w *Workspace) supply(name, text string) (written bool, kept string, err error) {
	old, err := textfile.Read(w.path(name), maxFileSize)
	if data, rawErr := os.ReadFile(w.path(name)); rawErr == nil && (err != nil || string(data) == text) {
		old, err = string(data), nil // data for tests need not be text
	}
	if err != nil || old != text {
		if err := os.MkdirAll(filepath.Dir(w.path(name)), 0o777); err != nil {
			return false, "", err
		}
		if !errors.Is(err, fs.ErrNotExist) && fingerprint(old) != w.settings.Written[name] {
			if kept, err = setAside(w.path(name)); err != nil {
				return false, "", err
			}
		}
		if err := atomicfile.Write(w.path(name), []byte(text), 0o666); err != nil {
			return false, kept, err
		}
		written = true
	}
	w.settings.Written[name] = fingerprint(text)
	return written, kept, nil
}

func fingerprint(text string) string {
	sum := sha256.Sum256([]byte(text))
	return hex.EncodeToString(sum[:8])
}

// Reset puts the starter of a level back, and returns the paths at which the
// student's files are kept.
func (w *Workspace) Reset(ctx context.Context, level *levels.Level) (kept []string, err error) {
	h, err := makeHandout(ctx, level)
	if err != nil {
		return nil, err
	}
	defer w.lock()()
	if _, err := w.loadSettings(w.LevelsPath()); err != nil {
		return nil, err
	}
	if w.Started(h.id) {
		for _, name := range w.sourceFiles(h.id) {
			path, err := setAside(w.path(h.id, name))
			if err != nil {
				return kept, err
			}
			kept = append(kept, path)
		}
	}
	var changes Changes
	err = w.hand(h, &changes)
	for _, name := range changes.Kept {
		kept = append(kept, w.path(name))
	}
	if err != nil {
		return kept, err
	}
	return kept, writeJSON(w.path(settingsFile), w.settings)
}
