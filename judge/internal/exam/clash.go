package exam

import (
	"slices"
	"strconv"

	"github.com/judge/judge/internal/lazy"
	"github.com/judge/judge/judge/internal/engine/protocol"
)

var redeclared = lazy.Regexp(`^(\S+ redeclared in this block)\n\t(.+):(\d+):(\d+): other declaration of \S+$`)

// Clash takes the error for a name that both a solution and one of the level's visible
// files declare. It places that in the solution, and returns the name of the other file.
// Any other error comes back as it is.
func (e *Exam) Clash(d protocol.Diagnostic) (_ protocol.Diagnostic, given string) {
	parts := redeclared().FindStringSubmatch(d.Message)
	if parts == nil {
		return d, ""
	}
	files := e.GivenFiles()
	isGiven := func(name string) bool {
		return slices.ContainsFunc(files, func(file protocol.File) bool { return file.Name == name })
	}
	own, other := d, protocol.Diagnostic{File: parts[2]}
	other.Line, _ = strconv.Atoi(parts[3])
	other.Column, _ = strconv.Atoi(parts[4])
	if isGiven(own.File) {
		own, other = other, own
	}
	if isGiven(own.File) || !isGiven(other.File) {
		return d, ""
	}
	own.Message = parts[1]
	return own, other.File
}
