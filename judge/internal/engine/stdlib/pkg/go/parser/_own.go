package parser

import (
	"errors"
	"go/ast"
	"go/token"
	"io"
	"io/fs"
	"os"
	"path"
)

func parseFile(fset *token.FileSet, name, text string, mode Mode) (*ast.File, error)
func parseExpr(fset *token.FileSet, name, text string, mode Mode) (ast.Expr, error)

func textOf(filename string, src any) (string, error) {
	var data []byte
	err := errors.New("invalid source")
	if text, ok := src.(string); ok {
		return text, nil
	} else if given, ok := src.([]byte); ok {
		return string(given), nil
	} else if reader, ok := src.(io.Reader); ok {
		data, err = io.ReadAll(reader)
	} else if src == nil {
		data, err = os.ReadFile(filename)
	}
	return string(data), err
}

func ParseFile(fset *token.FileSet, filename string, src any, mode Mode) (f *ast.File, err error) {
	text, err := textOf(filename, src)
	if err != nil {
		return nil, err
	}
	return parseFile(fset, filename, text, mode)
}

func ParseExprFrom(fset *token.FileSet, filename string, src any, mode Mode) (expr ast.Expr, err error) {
	text, err := textOf(filename, src)
	if err != nil {
		return nil, err
	}
	return parseExpr(fset, filename, text, mode)
}

func ParseDir(fset *token.FileSet, dir string, filter func(fs.FileInfo) bool, mode Mode) (pkgs map[string]*ast.Package, first error) {
	entries, err := os.ReadDir(dir)
	if err != nil {
		return nil, err
	}
	pkgs = map[string]*ast.Package{}
	for _, entry := range entries {
		name := path.Join(dir, entry.Name())
		if info, _ := entry.Info(); entry.IsDir() || path.Ext(name) != ".go" || filter != nil && !filter(info) {
			continue
		}
		file, err := ParseFile(fset, name, nil, mode)
		if err != nil {
			if first == nil {
				first = err
			}
			continue
		}
		its := file.Name.Name
		if pkgs[its] == nil {
			pkgs[its] = &ast.Package{Name: its, Files: map[string]*ast.File{}}
		}
		pkgs[its].Files[name] = file
	}
	return pkgs, first
}
