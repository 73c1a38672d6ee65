package typecheck

import (
	"errors"
	"fmt"
	"go/ast"
	"go/token"
	"io/fs"
	"path"
	"slices"
	"strconv"
	"strings"
	"unicode"

	"github.com/judge/judge/internal/sorting"
	"github.com/judge/judge/judge/internal/engine/protocol"
)

const embedDirective = "//go:embed"

// embed gives each variable under a //go:embed its contents, as an initial value.
func (c *checker) embed(file *ast.File, available []protocol.DataFile) {
	placed := map[*ast.Comment]bool{}
	after := file.Name.End() // a directive belongs to the next variable, even past a blank line
	for _, decl := range file.Decls {
		if group, ok := decl.(*ast.GenDecl); ok && group.Tok == token.VAR {
			for _, spec := range group.Specs {
				directives := directivesBetween(file, after, spec.Pos())
				for _, directive := range directives {
					placed[directive] = true
				}
				if after = spec.End(); directives != nil {
					c.embedInto(spec.(*ast.ValueSpec), file, directives, available)
				}
			}
		}
		after = decl.End()
	}
	for _, directive := range directivesBetween(file, file.FileStart, file.FileEnd) {
		if !placed[directive] {
			c.errorf(directive.Pos(), "misplaced go:embed directive: it must stand above a package-level variable")
		}
	}
}

func directivesBetween(file *ast.File, from, to token.Pos) (directives []*ast.Comment) {
	for _, group := range file.Comments {
		for _, comment := range group.List {
			if from <= comment.Pos() && comment.Pos() < to && strings.Fields(comment.Text)[0] == embedDirective {
				directives = append(directives, comment)
			}
		}
	}
	return directives
}

func (c *checker) embedInto(spec *ast.ValueSpec, file *ast.File, directives []*ast.Comment, available []protocol.DataFile) {
	var chosen []protocol.DataFile
	for _, directive := range directives {
		files, err := embedded(strings.TrimPrefix(directive.Text, embedDirective), available)
		if err != nil {
			c.errorf(directive.Pos(), "%v", err)
			return
		}
		chosen = append(chosen, files...)
	}
	sorting.Sort(chosen, func(a, b protocol.DataFile) int { return strings.Compare(a.Path, b.Path) })
	chosen = slices.Compact(chosen)

	at := spec.Pos()
	literal := func(text string) ast.Expr {
		return &ast.BasicLit{ValuePos: at, Kind: token.STRING, Value: strconv.Quote(text)}
	}
	value := &ast.CallExpr{Lparen: at, Rparen: at}
	imported := slices.IndexFunc(file.Imports, func(spec *ast.ImportSpec) bool { return importPath(spec) == "embed" })
	switch selector, _ := spec.Type.(*ast.SelectorExpr); {
	case imported < 0:
		c.errorf(directives[0].Pos(), `go:embed only allowed in Go files that import "embed"`)
	case len(spec.Names) > 1:
		c.errorf(directives[0].Pos(), "go:embed cannot apply to multiple vars")
	case spec.Values != nil:
		c.errorf(directives[0].Pos(), "go:embed cannot apply to var with initializer")
	case selector != nil && selector.Sel.Name == "FS":
		qualifier := &ast.Ident{NamePos: at, Name: localName(file.Imports[imported])}
		value.Fun = &ast.SelectorExpr{X: qualifier, Sel: &ast.Ident{NamePos: at, Name: "FromFiles"}}
		for _, f := range chosen {
			value.Args = append(value.Args, literal(f.Path), literal(f.Text))
		}
		spec.Values = []ast.Expr{value}
	case len(chosen) > 1:
		c.errorf(directives[0].Pos(), "invalid go:embed: multiple files for a string or []byte; use embed.FS")
	default:
		value.Fun, value.Args = spec.Type, []ast.Expr{literal(chosen[0].Text)}
		spec.Type, spec.Values = nil, []ast.Expr{value}
	}
}

// embedded returns the files that a directive's patterns match: at least one for each.
func embedded(patterns string, available []protocol.DataFile) (chosen []protocol.DataFile, _ error) {
	for rest := strings.TrimSpace(patterns); rest != "" || chosen == nil; rest = strings.TrimSpace(rest) {
		pattern := rest[:strings.IndexFunc(rest+" ", unicode.IsSpace)]
		if quoted, err := strconv.QuotedPrefix(rest); err == nil {
			rest = rest[len(quoted):]
			pattern, _ = strconv.Unquote(quoted)
		} else if rest = rest[len(pattern):]; pattern == "" {
			return nil, errors.New("usage: //go:embed pattern...") //nolint:revive,staticcheck // the compiler's words
		}
		glob, all := strings.CutPrefix(pattern, "all:")
		if _, err := path.Match(glob, ""); err != nil || glob == "." || !fs.ValidPath(glob) {
			return nil, fmt.Errorf("pattern %s: invalid pattern syntax", pattern)
		}
		before := len(chosen)
		for _, file := range available {
			if embeds(glob, all, file.Path) {
				chosen = append(chosen, file)
			}
		}
		if len(chosen) == before {
			return nil, fmt.Errorf("pattern %s: no matching files found", pattern)
		}
	}
	return chosen, nil
}

// embeds reports whether glob matches a file or one of its folders. A folder
// brings the names that start with . or _ only if all is true.
func embeds(glob string, all bool, name string) bool {
	if strings.HasSuffix(name, "/") {
		return false
	}
	for ; name != "." && name != "/"; name = path.Dir(name) {
		if matched, _ := path.Match(glob, name); matched {
			return true
		}
		if !all && strings.ContainsAny(path.Base(name)[:1], "._") {
			break
		}
	}
	return false
}
