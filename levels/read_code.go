package levels

import (
	"errors"
	"go/token"
	"io/fs"
	"path/filepath"
	"strings"

	"gopkg.in/yaml.v3"

	"github.com/judge/judge/internal/textfile"
)

// code reads Go source, the name of a Go file, or the name of a built-in.
func (r *levelReader) code(n *yaml.Node) Code {
	text := strings.TrimSpace(n.Value)
	game, part, _ := strings.Cut(text, ".")
	switch {
	case n.Kind != yaml.ScalarNode || text == "":
		r.expected(n, `Go, written as "|" with the code indented on the lines below`)
		return Code{}
	case strings.EqualFold(filepath.Ext(text), ".go") && !strings.ContainsAny(text, "\n{"):
		return r.goFile(n, text)
	case token.IsIdentifier(game) && token.IsIdentifier(part):
		return Code{Builtin: text, Pos: r.pos(n)}
	case n.Style&yaml.FoldedStyle != 0:
		r.fail(n, `">" joins lines, which changes the meaning of Go; write "|"`)
		return Code{}
	case n.Style == 0 && !strings.Contains(r.lines[n.Line-1], n.Value):
		r.fail(n, `YAML joins these lines, which changes the meaning of Go; write "|" after the key's colon, with the code on the lines below`)
		return Code{}
	}
	return r.embedded(n)
}

// source is like code, where no built-in will do.
func (r *levelReader) source(n *yaml.Node) Code {
	code := r.code(n)
	if code.Builtin != "" {
		r.fail(n, "only reference, check and generate can name a built-in; write Go here, or the name of a .go file")
		return Code{}
	}
	return code
}

// embedded returns Go that is written in the level, with its place.
func (r *levelReader) embedded(n *yaml.Node) Code {
	code := Code{Source: n.Value, Pos: r.pos(n)}
	switch {
	case n.Style&(yaml.SingleQuotedStyle|yaml.DoubleQuotedStyle) != 0:
		code.Pos.Column++
	case n.Style&yaml.LiteralStyle != 0:
		// The text starts below the "|". Its first line shows how far it is indented.
		code.Source = strings.TrimLeft(n.Value, "\n")
		first, _, _ := strings.Cut(code.Source, "\n")
		for i := n.Line; i < len(r.lines); i++ {
			if indent, ok := strings.CutSuffix(r.lines[i], first); ok {
				code.Pos.Line, code.Pos.Column = i+1, len(indent)+1
				break
			}
		}
	}
	return code
}

func (r *levelReader) goFile(n *yaml.Node, name string) Code {
	name = filepath.FromSlash(strings.ReplaceAll(name, `\`, "/"))
	if filepath.IsAbs(name) {
		r.fail(n, "a full path works on one machine only; put the file beside the level, and give just its name")
		return Code{}
	}
	path := filepath.Join(filepath.Dir(r.file), name)
	text, err := textfile.Read(path, MaxFileSize)
	switch {
	case errors.Is(err, fs.ErrNotExist):
		r.fail(n, "there is no file %s; put it beside the level, or correct its name", path)
	case err != nil:
		r.fail(n, "%v", err)
	case strings.TrimSpace(text) == "":
		r.fail(n, "%s is empty; write the Go in it", path)
	default:
		r.record(path, text)
		return Code{Source: text, Pos: Pos{path, 1, 1}}
	}
	return Code{}
}
