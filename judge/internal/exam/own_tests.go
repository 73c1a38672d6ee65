package exam

import (
	"cmp"
	"go/scanner"
	"go/token"
	"path"
	"slices"
	"strings"

	"github.com/judge/judge/judge/internal/engine/protocol"
	"github.com/judge/judge/judge/internal/exam/outline"
	"github.com/judge/judge/levels"
)

// This file is about the tests that students write for themselves, which earn nothing.

// OwnCopies names the Go files in a level's folder that WithGiven stands in for.
func (e *Exam) OwnCopies() (names []string) {
	for _, file := range e.GivenFiles() {
		if path.Dir(file.Name) == "." && path.Ext(file.Name) == ".go" && !file.IsTest() {
			names = append(names, file.Name)
		}
	}
	return names
}

// WithGiven completes a level's folder, read without OwnCopies, so that its tests
// compile whenever the solution would be judged.
func (e *Exam) WithGiven(src protocol.Source) protocol.Source {
	src.Files = slices.Clone(src.Files)
	name := e.PackageName()
	if i := slices.IndexFunc(src.Files, func(file protocol.File) bool { return !file.IsTest() }); i >= 0 && e.Level.Folder == nil {
		own, _ := packageClause(src.Files[i].Text)
		name = cmp.Or(own, name)
	}
	if e.Level.Folder != nil || e.Subject() != nil {
		copies := e.OwnCopies()
		src.Files = append(src.Files, slices.DeleteFunc(e.GivenFiles(), func(file protocol.File) bool { return !slices.Contains(copies, file.Name) })...)
	} else {
		src.Given, src.Files = e.given, append(src.Files, e.driverFor(src.Files)...)
	}
	for i, file := range src.Files {
		switch own, _ := packageClause(file.Text); {
		case own == "", e.Level.Folder != nil && !file.IsTest():
			// Judging refuses these, so the error should stay.
		case file.IsTest() && slices.Contains(importsOf(src.Files[i:i+1]), src.Tests.Path):
			src.Files[i].Text = outline.WithPackage(file.Text, name+"_test")
		case e.Level.Folder == nil || !e.isGivenTest(file.Name):
			src.Files[i].Text = outline.WithPackage(file.Text, name)
		}
	}
	return src
}

func (e *Exam) isGivenTest(name string) bool {
	return slices.ContainsFunc(e.Level.Folder.With(levels.TestFile), func(file levels.File) bool { return file.Name == name })
}

// driverFor returns the level's driver if tests call it, as they do when a failure is pasted into one.
func (e *Exam) driverFor(files []protocol.File) []protocol.File {
	entry := e.Outline.Entry
	calls := slices.ContainsFunc(files, func(file protocol.File) bool { return file.IsTest() && hasTokens(file.Text, entry, "(") })
	declares := slices.ContainsFunc(files, func(file protocol.File) bool {
		return hasTokens(file.Text, "func", entry) || hasTokens(file.Text, "type", entry)
	})
	if e.driver == nil || !calls || declares {
		return nil
	}
	driver := e.driver[0]
	driver.Text = strings.ReplaceAll(driver.Text, e.entry, entry) // its other names stay hidden
	return []protocol.File{driver}
}

// hasTokens reports whether source has some tokens in a row, outside its comments.
func hasTokens(source string, wanted ...string) bool {
	var s scanner.Scanner
	s.Init(token.NewFileSet().AddFile("", -1, len(source)), []byte(source), nil, 0)
	var last []string
	for !slices.Equal(last, wanted) {
		_, kind, text := s.Scan()
		if kind == token.EOF {
			return false
		}
		last = append(last[max(0, len(last)+1-len(wanted)):], cmp.Or(text, kind.String()))
	}
	return true
}
