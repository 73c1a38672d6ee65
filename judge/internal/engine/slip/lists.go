package slip

import (
	"fmt"
	"go/ast"
	"go/types"
	"slices"
)

// This file has the slips in a list of results, arguments or elements.

// neighbours returns the list of results, arguments or elements that the error is in.
func (s *study) neighbours() []ast.Expr {
	switch _, parent := s.culprit(); parent := parent.(type) {
	case *ast.ReturnStmt:
		return parent.Results
	case *ast.CallExpr:
		return parent.Args
	case *ast.CompositeLit:
		return parent.Elts
	}
	return nil
}

// swappedValues finds two values that each suit the other's place.
func swappedValues(s *study) (fixes []fix) {
	e, _ := s.culprit()
	if !s.says("cannot use", "argument must be a slice") || !slices.Contains(s.neighbours(), e) {
		return nil
	}
	for _, other := range s.neighbours()[:min(len(s.neighbours()), 4)] {
		if other.Pos() > e.Pos() {
			fixes = append(fixes, guess(fmt.Sprintf("%s and %s are in each other's places.", s.source(e), s.source(other)), s.replace(e, s.source(other)), s.replace(other, s.source(e)))...)
		}
	}
	return fixes
}

// looseFields finds the fields of a struct, or the elements of a slice, with no curly brackets around them.
func looseFields(s *study) []fix {
	e, parent := s.culprit()
	values, t := s.neighbours(), types.Type(nil)
	switch statement, results := around[*ast.ReturnStmt](s, s.offset), s.function(s.offset).results; {
	case s.says("too many return values") && statement != nil && len(results) == 1:
		values, t = statement.Results, results[0]
	case !s.says("cannot use") || !slices.Contains(values, e):
		return nil
	default:
		values, t = values[slices.Index(values, e):], s.needed()
	}
	size := len(values)
	if all, ok := underlying[*types.Struct](t); ok {
		size = all.NumFields()
	} else if !isList(t) {
		return nil
	}
	if size < 2 || len(values)%size != 0 {
		return nil
	}
	name := s.spell(t)
	if literal, ok := parent.(*ast.CompositeLit); ok && isList(s.pkg.Info.TypeOf(literal.Type)) {
		name = ""
	}
	var edits []edit
	for group := range slices.Chunk(values, size) {
		edits = append(edits, insert(s.offsetOf(group[0].Pos()), name+"{"), insert(s.offsetOf(group[size-1].End()), "}"))
	}
	return guess(fmt.Sprintf("These values make %s, so they need curly brackets around them.", s.a(t)), edits...)
}
