package classroom

import (
	"bytes"
	"cmp"
	"encoding/json"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"slices"

	"github.com/judge/judge/internal/atomicfile"
	"github.com/judge/judge/judge/classroom/internal/gradebook"
	"github.com/judge/judge/judge/classroom/internal/roster"
	"github.com/judge/judge/judge/classroom/internal/sheet"
)

// Gradebook says how grades go into Canvas or Moodle. In Columns and Maximums
// an entry is "ASSIGNMENT=VALUE", or a bare value where there is one assignment.
type Gradebook struct {
	// Export is the path of the platform's own CSV export, of which a copy is
	// filled in. Empty means the roster, if that is one.
	Export   string
	Columns  []string // the assignments' headings there
	Maximums []string // their maximums there, where no export gives them
}

// A destination is a Gradebook with its export read. A shard saves it for Merge.
type destination struct {
	Version  int      `json:"version"`
	Path     string   `json:"path,omitempty"`
	Data     []byte   `json:"export,omitempty"`
	Columns  []string `json:"columns,omitempty"`
	Maximums []string `json:"maximums,omitempty"`

	export *gradebook.Export // nil if there is none
	inputs []string          // the teacher's files, which are never written to
}

const (
	destinationFile    = "gradebook.json"
	destinationVersion = 1
)

// with returns d changed by whatever g says, and checks that the columns can be filled in.
//
// A roster that happens to be an export was not asked to be filled in, so its
// faults stop nothing unless g says more. They become notes of the import.
func (d destination) with(g Gradebook, rosterPath string, columns []gradebook.Column) (destination, error) {
	d.Version, d.inputs = destinationVersion, append(d.inputs, g.Export, rosterPath)
	d.Columns, d.Maximums = append(d.Columns, g.Columns...), append(d.Maximums, g.Maximums...)
	if err := gradebook.Choose(columns, d.Columns, d.Maximums); err != nil {
		return d, err
	}
	var err error
	if path := cmp.Or(g.Export, rosterPath); path != "" {
		d.Path = path
		d.Data, err = sheet.Read(path)
	}
	if err == nil && d.Path != "" {
		err = d.readExport()
	}
	if errors.Is(err, gradebook.ErrNoExport) && g.Export == "" {
		d.Path, d.Data, err = "", nil, nil
	}
	if err == nil && d.export != nil && (g.Export != "" || g.Columns != nil || g.Maximums != nil) {
		err = d.export.Check(columns)
	}
	if err != nil {
		err = fmt.Errorf("the gradebook %s: %w", d.Path, err)
	}
	return d, err
}

func (d *destination) readExport() error {
	list, err := roster.Read(d.Data)
	if errors.Is(err, sheet.ErrNoHeader) {
		return gradebook.ErrNoExport
	}
	if err == nil {
		d.export, err = gradebook.Read(filepath.Base(d.Path), d.Data, list)
	}
	return err
}

// isInput reports whether the file at path is one of the teacher's.
func (d destination) isInput(path string) bool {
	info, err := os.Stat(path)
	return err == nil && slices.ContainsFunc(d.inputs, func(input string) bool {
		other, err := os.Stat(input)
		return err == nil && os.SameFile(info, other)
	})
}

// checkOut refuses a folder in which grades.csv would replace one of the teacher's files.
func (d destination) checkOut(out string) error {
	if path := filepath.Join(out, "grades.csv"); out != "" && d.isInput(path) {
		return fmt.Errorf("the results would replace %s; rename that file, or give another --out", path)
	}
	return nil
}

// choose gives a book the teacher's headings and maximums.
func (d destination) choose(book *gradebook.Book) {
	_ = gradebook.Choose(book.Columns, d.Columns, d.Maximums) // with has checked them
}

func (c *Class) useGradebook(g Gradebook, rosterPath string) (err error) {
	if c.destination, err = c.destination.with(g, rosterPath, c.columns()); err != nil {
		return err
	}
	return c.destination.checkOut(c.out)
}

// openGradebook reads the export before anything is judged. Only a shard keeps
// it: by the time of a regrade it may be old, and would undo newer grades.
func (g *grader) openGradebook() error {
	if g.Student != "" {
		return nil
	}
	if err := g.class.useGradebook(g.Gradebook, g.Roster); err != nil || !g.Shard.valid() {
		return err
	}
	data, err := json.Marshal(g.class.destination)
	if err == nil {
		err = os.MkdirAll(filepath.Join(g.class.out, savedDir), 0o777)
	}
	if err != nil {
		return err
	}
	return atomicfile.Write(filepath.Join(g.class.out, savedDir, destinationFile), data, 0o666)
}

// takeGradebook reads what the shards in dirs were given, and changes it by g. Those of an older judge have nothing.
func (c *Class) takeGradebook(dirs []string, g Gradebook) error {
	var first []byte
	for _, dir := range dirs {
		path := filepath.Join(dir, savedDir, destinationFile)
		data, err := os.ReadFile(path)
		switch {
		case errors.Is(err, fs.ErrNotExist):
		case err != nil:
			return err
		case first == nil:
			if first = data; json.Unmarshal(data, &c.destination) != nil {
				return fmt.Errorf("%s is damaged; grade that shard again", path)
			}
			if c.destination.Version > destinationVersion {
				return fmt.Errorf("%s: %w", path, errNewer)
			}
		case !bytes.Equal(data, first):
			c.warn("%s was given another gradebook than the shards before it, and theirs is used; --gradebook replaces it", dir)
		}
	}
	c.destination.inputs = []string{c.destination.Path}
	return c.useGradebook(g, "")
}
