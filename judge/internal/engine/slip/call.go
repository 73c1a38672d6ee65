package slip

import (
	"slices"

	"github.com/judge/judge/judge/internal/engine/protocol"
	"github.com/judge/judge/judge/internal/engine/typecheck"
)

// This file has the slips in a call that a student types for judge try.

func isInCall(src protocol.Source, d protocol.Diagnostic) bool {
	_, isFile := textOf(src, d.File)
	return src.Snippet != nil && src.Owner == protocol.Student && d.File == protocol.SnippetFile && !isFile && len(src.Snippet.Text) <= largestFile
}

// explainCall studies a call as the body of a function beside the solution. It
// returns only advice that has the Go to write.
func explainCall(src protocol.Source) string {
	call := src.Snippet.Text
	src.Snippet = nil
	solution, _ := typecheck.Survey(src, false)
	if solution.Package == nil {
		return ""
	}
	text := "package " + solution.Name() + "\nfunc _() {\n\t" + call + "\n}\n"
	src.Files = append(slices.Clip(src.Files), protocol.File{Name: protocol.SnippetFile, Text: text})
	s := survey(src, protocol.SnippetFile, text)
	at := slices.IndexFunc(s.errors, func(d protocol.Diagnostic) bool { return d.File == s.name && !typecheck.IsUnused(d) })
	if at < 0 {
		return ""
	}
	// A call needs no imports, and its last value is shown, so neither is an error in it.
	if s.focus(s.errors[at]); s.says("is not used") {
		return ""
	}
	found, works := s.advise(advice{line: s.problem.Line}, new(mostTrials))
	if !works || found.shown.first == 0 {
		return ""
	}
	found.written = found.fixed
	return found.String()
}
