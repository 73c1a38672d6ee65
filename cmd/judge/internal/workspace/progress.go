package workspace

import (
	"errors"
	"fmt"
	"io/fs"
	"maps"
	"path/filepath"
	"reflect"
	"slices"

	"github.com/rogpeppe/go-internal/lockedfile"

	"github.com/judge/judge/judge"
)

const (
	progressFile = "progress.json"
	lockFile     = ".judge.lock"
)

// Progress is what a student has achieved. The zero Progress is a fresh start.
type Progress struct {
	Version int               `json:"version"`
	Current string            `json:"current,omitempty"` // the level last worked on
	Levels  map[string]Record `json:"levels"`
}

// A Record is the progress on one level. Its points are not weighted.
type Record struct {
	Passed   bool   `json:"passed"`
	Best     uint32 `json:"best"`
	MaxScore uint32 `json:"max_score"`       // 0 until the level is judged
	Hints    uint32 `json:"hints,omitempty"` // how many were shown
}

// Note records a result, unless an earlier one was better.
func (p *Progress) Note(result judge.LevelResult) {
	if result.Verdict == judge.JudgeError || result.Verdict == judge.Missing {
		return
	}
	record := p.Levels[result.ID]
	if record.MaxScore != uint32(result.MaxScore) { // the level has changed, so the old score means nothing
		record = Record{MaxScore: uint32(result.MaxScore), Hints: record.Hints}
	}
	record.Best = max(record.Best, uint32(result.Score))
	record.Passed = record.Passed || result.Verdict == judge.Passed
	p.Levels[result.ID] = record
}

// Next returns the first of ids that is not passed, from the current level on
// and then from the start. It returns "" when all are passed.
func (p Progress) Next(ids []string) string {
	start := max(0, slices.Index(ids, p.Current))
	for _, id := range slices.Concat(ids[start:], ids[:start]) {
		if !p.Levels[id].Passed {
			return id
		}
	}
	return ""
}

// Progress reads the progress. A damaged file is renamed, with a warning.
func (w *Workspace) Progress() (Progress, error) {
	defer w.lock()() // Windows cannot read a file while it is being replaced
	return w.readProgress()
}

// Update changes the progress and returns it. Commands that run at once take turns.
func (w *Workspace) Update(change func(*Progress)) (Progress, error) {
	defer w.lock()()
	progress, err := w.readProgress()
	if err != nil {
		return progress, err
	}
	before := progress
	before.Levels = maps.Clone(progress.Levels)
	if change(&progress); reflect.DeepEqual(progress, before) { // as it is after most failures
		return progress, nil
	}
	return progress, writeJSON(w.path(progressFile), progress)
}

// readProgress returns a fresh start along with any error.
func (w *Workspace) readProgress() (Progress, error) {
	var progress Progress
	err := readVersioned(w.path(progressFile), &progress)
	if err != nil {
		progress = Progress{Version: version}
	}
	if progress.Levels == nil {
		progress.Levels = map[string]Record{}
	}
	switch {
	case errors.Is(err, fs.ErrNotExist):
		err = nil
	case errors.Is(err, errDamaged):
		err = w.recoverFrom(progressFile, err, `To get your scores back, run "judge submit" in the workspace's top folder.`)
	}
	return progress, err
}

// recoverFrom renames a damaged file, and says so.
func (w *Workspace) recoverFrom(name string, damage error, advice string) error {
	kept, err := setAside(w.path(name))
	if err != nil {
		return errors.Join(damage, err)
	}
	w.Warn(fmt.Sprintf("%v\nIt is kept as %s.\n%s", damage, filepath.Base(kept), advice))
	return nil
}

// lock waits for other commands to finish with the files. Some network drives
// have no locks; each file is still written whole there, so the command continues.
func (w *Workspace) lock() (unlock func()) {
	unlock, err := lockedfile.MutexAt(w.path(lockFile)).Lock()
	if err != nil {
		return func() {}
	}
	return unlock
}
