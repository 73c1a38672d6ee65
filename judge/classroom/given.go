package classroom

import (
	"io/fs"
	"path"
	"slices"
	"strings"

	"github.com/judge/judge/judge"
	"github.com/judge/judge/judge/classroom/internal/similar"
	"github.com/judge/judge/reference"
)

// given is the code of a level that no student wrote. It is saved, so that
// Merge needs no levels.
type given struct {
	Starter   []string
	Published []published
	Builtin   string // the package of a built-in reference
}

type published struct {
	Name  string
	Files []judge.File
}

func (g *grader) saveGiven() error {
	for i, t := range g.tasks {
		level := g.part.Levels[i]
		code := given{Starter: texts(slices.DeleteFunc(append(t.StarterFiles(), t.GivenFiles()...), isNotSource))}
		code.Builtin, _, _ = strings.Cut(level.Reference.Builtin, ".")
		if model := t.Model(); len(model.Files) > 0 {
			code.Published = append(code.Published, published{"the model solution", model.Files})
		}
		if source := level.Reference.Source; source != "" && level.Solution.Source != "" {
			code.Published = append(code.Published, published{"the reference", []judge.File{{Name: "reference.go", Text: source}}})
		}
		if err := g.class.saved.Put(givenKey(t.Level, judge.Version()), code); err != nil {
			return err
		}
	}
	return nil
}

func isNotSource(file judge.File) bool {
	return path.Ext(file.Name) != ".go" || strings.HasSuffix(file.Name, "_test.go")
}

// knownCode is the starter and the published code that a level's solutions are compared with.
type knownCode struct {
	starter   similar.Starter
	published []published
	texts     []*similar.Text // of what is published
}

func (c *Class) knownCode(level Level) knownCode {
	var code given
	c.saved.Get(givenKey(level, c.JudgeVersion), &code)
	b := knownCode{starter: similar.NewStarter(code.Starter...), published: code.Published}
	if code.Builtin != "" {
		b.published = append(b.published, published{"the built-in reference", referenceFiles(code.Builtin)})
	}
	for _, p := range b.published {
		b.texts = append(b.texts, b.starter.Read(texts(p.Files)...))
	}
	return b
}

func referenceFiles(game string) (files []judge.File) {
	names, _ := fs.Glob(reference.Source, game+"/*.go")
	for _, name := range names {
		if text, err := fs.ReadFile(reference.Source, name); err == nil && !strings.HasSuffix(name, "_test.go") {
			files = append(files, judge.File{Name: path.Join("reference", name), Text: string(text)})
		}
	}
	return files
}

func texts(files []judge.File) []string {
	all := make([]string, len(files))
	for i, file := range files {
		all[i] = file.Text
	}
	return all
}
