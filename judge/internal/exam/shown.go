package exam

import (
	"github.com/judge/judge/judge/internal/engine/protocol"
	"github.com/judge/judge/judge/internal/exam/outline"
)

// ShownModel returns the model solution as a student who has passed may read it.
// It returns nothing if the level has none, or does not allow it.
func (e *Exam) ShownModel() (files []protocol.File) {
	if !e.Level.ShowsSolution() {
		return nil
	}
	for _, file := range e.Level.ShownModel {
		files = append(files, protocol.File{Name: file.Name, Text: file.Text})
	}
	if files != nil {
		return files
	}
	files = e.ModelFiles()
	if files != nil && e.Level.Folder == nil { // a reference declares the given types too
		files[0].Text = outline.Tidy(outline.WithPackage(e.Outline.WithoutGiven(e.Model().Source), e.PackageName()))
	}
	return files
}
