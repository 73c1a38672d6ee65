package slip

import (
	"cmp"
	"go/ast"
	"go/token"
	"go/types"
	"slices"
	"strconv"
	"strings"

	"github.com/judge/judge/judge/internal/engine/protocol"
	"github.com/judge/judge/judge/internal/engine/typecheck"
)

// A study is one of the student's files, with all that can be learnt of it.
type study struct {
	src        protocol.Source
	name, text string
	starts     []int // the offset of each line, and then the text's length
	words      words
	errors     []protocol.Diagnostic
	fixes      int // that have led to this text
	evaluated  int // bytes

	// These are of the text with its unreadable lines left out. They are nil if even that has no types.
	program *typecheck.Program
	pkg     *typecheck.Package
	file    *ast.File

	problem protocol.Diagnostic // the error to explain
	offset  int                 // of problem
}

// survey studies src with another text in one of its files.
func survey(src protocol.Source, name, text string) *study {
	s := newStudy(src, name, text)
	readable, unreadable := s.readable()
	// Lines that are left out may use parts of a library that no other line does.
	program, errors := typecheck.Survey(withText(src, name, readable), unreadable != nil)
	s.errors = slices.Concat(unreadable, errors)
	s.adopt(program)
	return s
}

func newStudy(src protocol.Source, name, text string) *study {
	s := &study{src: src, name: name, text: text, words: tokenise(text), starts: []int{0}}
	for line := range strings.Lines(text) {
		s.starts = append(s.starts, s.starts[len(s.starts)-1]+len(line))
	}
	return s
}

func (s *study) adopt(program *typecheck.Program) {
	for _, pkg := range program.Packages {
		for _, file := range pkg.Files {
			if pkg.Types != nil && program.IsUntrusted(file.FileStart) && program.Position(file.FileStart).Filename == s.name {
				s.program, s.pkg, s.file = program, pkg, file
			}
		}
	}
}

// textOf returns the text of a file, if it is a student's and is not too large.
//
//go:noinline // for size
func textOf(src protocol.Source, name string) (text string, ok bool) {
	for _, pkg := range append([]protocol.Package{{Files: src.Files, Owner: src.Owner}}, src.Packages...) {
		for _, file := range pkg.Files {
			if file.Name == name && !file.Trusted && pkg.Owner == protocol.Student {
				return file.Text, len(file.Text) <= largestFile
			}
		}
	}
	return "", false
}

func withText(src protocol.Source, name, text string) protocol.Source {
	replace := func(files []protocol.File) []protocol.File {
		files = slices.Clone(files)
		for i, file := range files {
			if file.Name == name && !file.Trusted {
				files[i].Text = text
			}
		}
		return files
	}
	src.Files, src.Packages = replace(src.Files), slices.Clone(src.Packages)
	for i, pkg := range src.Packages {
		src.Packages[i].Files = replace(pkg.Files)
	}
	return src
}

func (s *study) focus(d protocol.Diagnostic) {
	s.problem, s.offset = d, min(s.lineStart(d.Line)+max(d.Column-1, 0), len(s.text))
}

const syntaxError = "syntax error: "

func (s *study) isSyntax() bool { return strings.HasPrefix(s.problem.Message, syntaxError) }

// says reports whether the compiler's message has any of the phrases.
//
//go:noinline // for size
func (s *study) says(phrases ...string) bool {
	return slices.ContainsFunc(phrases, func(phrase string) bool { return strings.Contains(s.problem.Message, phrase) })
}

// here returns the words on the line of the error.
//
//go:noinline // for size
func (s *study) here() words { return s.words.onLine(s.problem.Line) }

func (s *study) lineStart(line int) int { return s.starts[min(max(line, 1), len(s.starts))-1] }

// lineEnd is the offset after a line's last character that is not blank.
func (s *study) lineEnd(line int) int {
	return s.lineStart(line) + len(strings.TrimRight(s.line(line), " \t\r\n"))
}

func (s *study) line(line int) string { return s.text[s.lineStart(line):s.lineStart(line+1)] }

func (s *study) lineOf(offset int) int {
	i, _ := slices.BinarySearch(s.starts[:len(s.starts)-1], offset+1)
	return i
}

func (s *study) indent(line int) string { return indentOf(s.line(line)) }

func indentOf(line string) string { return line[:len(line)-len(strings.TrimLeft(line, " \t"))] }

// quote returns the source of a run of words.
//
//go:noinline // for size
func (s *study) quote(ws words) string {
	if len(ws) == 0 {
		return ""
	}
	return s.text[ws[0].start:ws.last().end]
}

// pos returns the place in the syntax tree of an offset. The readable text has the same lines, but some are shorter.
func (s *study) pos(offset int) token.Pos {
	file := s.program.Fset.File(s.file.FileStart)
	line := min(max(s.lineOf(offset), 1), file.LineCount())
	end := s.file.FileEnd
	if line < file.LineCount() {
		end = file.LineStart(line+1) - 1
	}
	return min(file.LineStart(line)+token.Pos(offset-s.lineStart(line)), end)
}

// offsetOf is the reverse of pos.
func (s *study) offsetOf(pos token.Pos) int {
	at := s.program.Position(pos)
	return min(s.lineStart(at.Line)+at.Column-1, len(s.text))
}

func (s *study) lineAt(node ast.Node) int { return s.program.Position(node.Pos()).Line }

// source returns a node as the student wrote it.
func (s *study) source(node ast.Node) string {
	start := s.offsetOf(node.Pos())
	return s.text[start:max(start, s.offsetOf(node.End()))]
}

// eval type-checks an expression as if it stood at an offset. Once a study has had its share, nothing has a type.
func (s *study) eval(expression string, offset int) (types.TypeAndValue, bool) {
	if s.evaluated += len(expression); s.evaluated > mostEvaluated {
		return types.TypeAndValue{}, false
	}
	fset, pkg, pos := token.NewFileSet(), (*types.Package)(nil), token.NoPos
	if s.file != nil {
		fset, pkg, pos = s.program.Fset, s.pkg.Types, min(s.pos(offset), s.file.FileEnd-1)
	}
	result, err := types.Eval(fset, pkg, pos, expression)
	return result, err == nil && result.Type != nil && result.Type != types.Typ[types.Invalid]
}

// typeAt returns the type of a value, or nil. Python's constants have one too.
func (s *study) typeAt(expression string, offset int) types.Type {
	if result, ok := s.eval(expression, offset); ok && result.IsValue() {
		return result.Type
	}
	switch ws := tokenise(expression); {
	case len(ws) == 1 && ws[0].is("True False"):
		return types.Typ[types.UntypedBool]
	case len(ws) == 1 && ws[0].tok == token.CHAR:
		return types.Typ[types.UntypedString]
	}
	return nil
}

func (s *study) typeOfWords(ws words) types.Type { return s.typeAt(s.quote(ws), ws.at(0).start) }

// typeOf is typeAt for a node. A constant has the type that it would have by itself.
func (s *study) typeOf(e ast.Expr) types.Type {
	if known := s.pkg.Info.Types[e]; known.IsValue() && known.Value == nil && known.Type != types.Typ[types.Invalid] {
		return known.Type
	}
	return s.typeAt(s.source(e), s.offsetOf(e.Pos()))
}

// lookup returns what a name means at an offset, or nil.
func (s *study) lookup(name string, offset int) types.Object {
	if s.file == nil {
		return types.Universe.Lookup(name)
	}
	pos := s.pos(offset)
	_, object := cmp.Or(s.pkg.Types.Scope().Innermost(pos), s.pkg.Types.Scope()).LookupParent(name, pos)
	return object
}

// spell writes a type as the student's file would.
func (s *study) spell(t types.Type) string {
	return types.TypeString(types.Default(t), func(pkg *types.Package) string {
		if s.pkg != nil && pkg == s.pkg.Types {
			return ""
		}
		return pkg.Name()
	})
}

// fresh returns a name that the file does not use yet.
func (s *study) fresh(name string) string {
	isTaken := func(w word) bool { return w.text == name && !strings.HasSuffix(s.text[:w.start], ".") }
	for n, base := 2, name; slices.ContainsFunc(s.words, isTaken); n++ {
		name = base + strconv.Itoa(n)
	}
	return name
}
