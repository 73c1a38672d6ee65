// Package exercism reads the exercises of a checkout of github.com/exercism/go.
package exercism

import (
	"encoding/json"
	"fmt"
	"os"
	"path/filepath"
	"slices"
)

// An Exercise is a module whose solution is a stub.
type Exercise struct {
	Name, Dir string
	// Solution is the name of the file that a student writes, and Example a right text for it.
	Solution, Example string
}

// Read returns the exercises under root.
func Read(root string) (all []Exercise, _ error) {
	configs, err := filepath.Glob(filepath.Join(root, "exercises", "*", "*", ".meta", "config.json"))
	if err != nil || configs == nil {
		return nil, fmt.Errorf("%s has no exercises/*/*/.meta/config.json", root)
	}
	for _, config := range configs {
		exercise, err := read(config)
		if err != nil {
			return nil, fmt.Errorf("%s: %w", config, err)
		}
		all = append(all, exercise)
	}
	return all, nil
}

func read(name string) (Exercise, error) {
	var config struct {
		Files struct{ Solution, Example, Exemplar []string }
	}
	text, err := os.ReadFile(name)
	if err == nil {
		err = json.Unmarshal(text, &config)
	}
	if err != nil {
		return Exercise{}, err
	}
	examples := slices.Concat(config.Files.Example, config.Files.Exemplar)
	if len(config.Files.Solution) != 1 || len(examples) != 1 {
		return Exercise{}, fmt.Errorf("want one solution and one example, not %q and %q", config.Files.Solution, examples)
	}
	dir := filepath.Dir(filepath.Dir(name))
	example, err := os.ReadFile(filepath.Join(dir, examples[0]))
	return Exercise{Name: filepath.Base(dir), Dir: dir, Solution: config.Files.Solution[0], Example: string(example)}, err
}

// WriteSolved fills dir with the exercise, with the example in place of the stub.
func (e Exercise) WriteSolved(dir string) error {
	if err := os.CopyFS(dir, os.DirFS(e.Dir)); err != nil {
		return err
	}
	return os.WriteFile(filepath.Join(dir, e.Solution), []byte(e.Example), 0o666)
}
