package author

import (
	"bytes"
	"context"
	"errors"
	"fmt"
	"io/fs"
	"maps"
	"os"
	"path/filepath"
	"runtime"
	"slices"
	"sync"

	"golang.org/x/sync/errgroup"

	"github.com/judge/judge/internal/atomicfile"
	"github.com/judge/judge/levels"
)

// An Imported is what Import made of one package with tests.
type Imported struct {
	From string // its folder, from the top of the course, with slashes
	ID   string
	// Kept says that the level was there already, and was not touched.
	Kept bool
	// LeftOut is why there is no level. It is nil if there is one.
	LeftOut  error
	Tests    int
	HasModel bool
	Warnings []string
}

// Import writes a package level into out for each package with tests under dir, and
// calls each with one Imported at a time, in order. It changes no file that exists.
func Import(ctx context.Context, dir, out string, each func(Imported)) error {
	places, err := findPackages(dir, out)
	if err != nil {
		return err
	}
	all := nameLevels(places, out)
	group, ctx := errgroup.WithContext(ctx)
	group.SetLimit(runtime.GOMAXPROCS(0))
	var mu sync.Mutex
	done, reported := make([]bool, len(all)), 0
	for i := range all {
		group.Go(func() error {
			if !all[i].Kept {
				if err := importLevel(ctx, places[i], out, &all[i]); err != nil {
					return err
				}
			}
			mu.Lock()
			defer mu.Unlock()
			for done[i] = true; reported < len(all) && done[reported]; reported++ {
				each(all[reported])
			}
			return nil
		})
	}
	if err := group.Wait(); err != nil || !slices.ContainsFunc(all, func(one Imported) bool { return one.LeftOut == nil }) {
		return err
	}
	if levelFile(out, "course") != "" {
		return nil
	}
	course := &document{}
	course.set("version", levels.Version)
	course.set("title", filepath.Base(places[0].root))
	text, err := course.marshal()
	if err != nil {
		return err
	}
	return atomicfile.Write(filepath.Join(out, levels.CourseFile), text, 0o666)
}

// importLevel returns an error only if the import cannot go on.
func importLevel(ctx context.Context, at place, out string, result *Imported) error {
	x, err := readExercise(at)
	if err == nil {
		err = x.settle(ctx, result.ID)
	}
	if result.LeftOut = err; err != nil {
		return ctx.Err()
	}
	result.Tests, result.HasModel, result.Warnings = x.count, x.model != nil, x.warnings
	text, err := x.yaml(result.ID)
	if err != nil {
		return err
	}
	files := x.files()
	// The files of an import that was cut short may be there, but no others.
	for _, name := range slices.Sorted(maps.Keys(files)) {
		file := filepath.Join(out, result.ID, filepath.FromSlash(name))
		if old, err := os.ReadFile(file); !errors.Is(err, fs.ErrNotExist) && !bytes.Equal(old, []byte(files[name])) {
			result.LeftOut = fmt.Errorf("%s is in the way; move or delete the folder %s", file, filepath.Join(out, result.ID))
			return nil
		}
	}
	for name, text := range files {
		file := filepath.Join(out, result.ID, filepath.FromSlash(name))
		if err := errors.Join(os.MkdirAll(filepath.Dir(file), 0o777), atomicfile.Write(file, []byte(text), 0o666)); err != nil {
			return err
		}
	}
	return atomicfile.Write(filepath.Join(out, result.ID+".yaml"), text, 0o666)
}

// levelFile returns the YAML file in dir that has a name, or nothing.
func levelFile(dir, name string) string {
	for _, extension := range []string{".yaml", ".yml"} {
		if _, err := os.Lstat(filepath.Join(dir, name+extension)); err == nil {
			return filepath.Join(dir, name+extension)
		}
	}
	return ""
}
