package slip

import (
	"fmt"
	"go/ast"
	"go/token"
	"go/types"
	"strings"
)

// This file has the slips with variables that are declared.

func unusedVariable(s *study) []fix {
	name := around[*ast.Ident](s, s.offset)
	if name == nil || !s.says("declared and not used") {
		return nil
	}
	why := fmt.Sprintf("Go refuses a variable that is never read. Use %s, or put _ in its place.", name.Name)
	switch statement := s.path(s.offset)[1].(type) {
	case *ast.RangeStmt:
		if statement.Value == nil {
			return change(strings.Replace(why, "put _ in its place", "leave it out", 1), edit{s.offset, s.offsetOf(statement.Range), ""})
		}
		return change(why, s.replace(name, "_"))
	case *ast.AssignStmt:
		if outer := s.hidden(name); outer != nil {
			return change(s.secondVariable(outer), s.setToken(statement, "="))
		}
		if check := s.errorCheck(name.Name); check != "" && isError(s.pkg.Info.TypeOf(name)) {
			return change(fmt.Sprintf("%s says whether the call has failed, so check it.", name.Name), s.replace(statement, s.source(statement)+check))
		}
		if len(statement.Lhs) > 1 {
			return change(why, s.replace(name, "_"))
		}
	}
	return onlyWords(fmt.Sprintf("Go refuses a variable that is never read, even one that is set. Use %s, or remove it.", name.Name))
}

// misdeclared finds a slice or a map that is declared with one type, and returned as another.
func misdeclared(s *study) []fix {
	f := s.function(s.offset)
	if f.body == nil || !s.says("cannot use") {
		return nil
	}
	for _, statement := range each[*ast.ReturnStmt](f.body) {
		for i, result := range statement.Results[:min(len(statement.Results), len(f.results))] {
			name, _ := result.(*ast.Ident)
			v, _ := s.pkg.Info.Uses[name].(*types.Var)
			to := f.results[i]
			if v == nil || v.Kind() != types.LocalVar || s.here().index(v.Name()) < 0 || types.AssignableTo(v.Type(), to) || (!isList(to) || !isList(v.Type())) && (!isDict(to) || !isDict(v.Type())) {
				continue
			}
			line := s.program.Position(v.Pos()).Line
			if at := strings.Index(s.line(line), s.spell(v.Type())); at >= 0 {
				at += s.lineStart(line)
				return guess(fmt.Sprintf("%s, but the function returns it as %s. Declare it as that.", s.describe(name), s.a(to)), edit{at, at + len(s.spell(v.Type())), s.spell(to)})
			}
		}
	}
	return nil
}

// firstValue returns the expression that a variable is declared with by :=, or nil.
func (s *study) firstValue(e ast.Expr) ast.Expr {
	v, ok := s.lookup(s.source(e), s.offset).(*types.Var)
	if !ok || v.Kind() != types.LocalVar {
		return nil
	}
	if declaration := around[*ast.AssignStmt](s, s.offsetOf(v.Pos())); declaration != nil && len(declaration.Lhs) == 1 && declaration.Pos() == v.Pos() {
		return declaration.Rhs[0]
	}
	return nil
}

// retyped makes a new variable in place of one that is given a value of another type. statement gets the new name.
func (s *study) retyped(assignment *ast.AssignStmt, to types.Type, statement func(name string) string) []fix {
	left := assignment.Lhs[0]
	v, ok := s.lookup(s.source(left), s.offset).(*types.Var)
	if !ok {
		return nil
	}
	other := s.fresh(v.Name() + "2")
	later := s.renames(v, other, func(use *ast.Ident) bool { return use.Pos() > assignment.End() })
	return guess(fmt.Sprintf("%s, and a variable keeps its type. Make a new one for the %s, and use that from here on.", s.describe(left), s.spell(to)),
		append([]edit{s.replace(assignment, statement(other))}, later...)...)
}

// hidden returns the variable of the same name and type that a := hides, or nil.
func (s *study) hidden(name *ast.Ident) *types.Var {
	inner, _ := s.pkg.Info.Defs[name].(*types.Var)
	outer, _ := s.lookup(name.Name, s.offsetOf(name.Pos())).(*types.Var)
	if inner == nil || outer == nil || outer == inner || !s.program.IsUntrusted(outer.Pos()) || !types.Identical(inner.Type(), outer.Type()) {
		return nil
	}
	return outer
}

func (s *study) secondVariable(outer *types.Var) string {
	return fmt.Sprintf(":= makes a second %s, which ends with its block. To change the one from line %d, use =.", outer.Name(), s.program.Position(outer.Pos()).Line)
}

func redeclared(s *study) []fix {
	statement := around[*ast.AssignStmt](s, s.offset)
	if statement == nil || !s.says("no new variables") {
		return nil
	}
	return change(":= makes a new variable. To change one that exists, use =.", s.setToken(statement, "="))
}

// hiddenFunction finds a variable that has taken the name of a function or a package.
func hiddenFunction(s *study) []fix {
	if !s.says("cannot call", "undefined (type", "is not a type") {
		return nil
	}
	line := s.here()
	for i, w := range line {
		v, _ := s.lookup(w.text, w.start).(*types.Var)
		if v == nil || has[*types.Signature](v.Type()) || v.Parent() == s.pkg.Types.Scope() {
			continue
		}
		_, hidden := s.pkg.Info.Scopes[s.file].LookupParent(w.text, token.NoPos)
		if _, isPackage := hidden.(*types.PkgName); hidden == nil || !isPackage && line.at(i+1).text != "(" {
			continue
		}
		other := s.fresh("my" + capitalised(w.text))
		edits := s.renames(v, other, func(use *ast.Ident) bool { return !s.words.from(s.offsetOf(use.Pos())).at(1).is("( .") })
		return silently(fmt.Sprintf("The variable %s on line %d hides the other %[1]s. Give the variable another name, such as %[3]s.", w.text, s.program.Position(v.Pos()).Line, other), edits...)
	}
	return nil
}

// renames gives another name to some of the mentions of a variable.
func (s *study) renames(v types.Object, name string, chosen func(*ast.Ident) bool) (edits []edit) {
	for _, use := range each[*ast.Ident](s.file) {
		if s.pkg.Info.ObjectOf(use) == v && chosen(use) {
			edits = append(edits, s.replace(use, name))
		}
	}
	return edits
}

// indexAsElement finds an error that comes of taking range's first variable for the element.
func indexAsElement(s *study) (fixes []fix) {
	for _, node := range s.path(s.offset) {
		if loop, ok := node.(*ast.RangeStmt); ok && s.usesIndexAsElement(loop) && s.here().index(s.source(loop.Key)) >= 0 && !s.says("and not used") {
			fixes = append(fixes, guess(s.isIndex(loop), insert(s.offsetOf(loop.Key.Pos()), "_, "))...)
		}
	}
	return fixes
}

// usesIndexAsElement reports whether a loop has one variable, which is never an index of what it ranges over.
func (s *study) usesIndexAsElement(loop *ast.RangeStmt) bool {
	key, ok := loop.Key.(*ast.Ident)
	if !ok || loop.Value != nil || !isSequence(s.typeOf(loop.X)) {
		return false
	}
	for _, index := range each[*ast.IndexExpr](loop.Body) {
		if s.source(index.X) == s.source(loop.X) && mentions(index.Index, key.Name) {
			return false
		}
	}
	return true
}

// asIndex returns a remark, if a name is the first variable of a range around the error.
func (s *study) asIndex(name string) string {
	for _, node := range s.path(s.offset) {
		switch loop, ok := node.(*ast.RangeStmt); {
		case !ok || loop.Key == nil || s.source(loop.Key) != name:
		case isSequence(s.typeOf(loop.X)):
			return " " + s.isIndex(loop)
		case isDict(s.typeOf(loop.X)):
			return fmt.Sprintf(" With range over a map, the first variable is the key. Its value is %s[%s].", s.source(loop.X), name)
		}
	}
	return ""
}

// notIndexable finds square brackets after a single value.
func notIndexable(s *study) []fix {
	for _, node := range s.path(s.offset) {
		if index, ok := node.(*ast.IndexExpr); ok && s.says("cannot index") && s.typeOf(index.X) != nil && !hasLength(s.typeOf(index.X)) {
			return onlyWords(s.describe(index.X) + ". Only slices, arrays, strings and maps can be indexed." + s.asIndex(s.source(index.X)))
		}
	}
	return nil
}

func (s *study) isIndex(loop *ast.RangeStmt) string {
	return fmt.Sprintf("With range, the first variable is the index, so %s is 0, 1, 2 and so on. The element comes second.", s.source(loop.Key))
}

func unassignable(s *study) []fix {
	statement := around[ast.Stmt](s, s.offset)
	target, _ := s.culprit()
	if !s.says("cannot assign to", "cannot call pointer method") || target == nil {
		return nil
	}
	for _, index := range each[*ast.IndexExpr](target) {
		owner := s.source(index.X)
		switch assignment, _ := statement.(*ast.AssignStmt); {
		case isDict(s.typeOf(index.X)) && s.offsetOf(statement.Pos()) == s.offset:
			name := s.fresh("entry")
			return change("A struct in a map cannot be changed in place. Copy it out, change the copy, and store it back.",
				s.replace(statement, fmt.Sprintf("%s := %s\n%s\n%[2]s = %[1]s", name, s.source(index), strings.ReplaceAll(s.source(statement), s.source(index), name))))
		case !isText(s.typeOf(index.X)):
		case assignment == nil || len(assignment.Lhs) > 1 || assignment.Tok != token.ASSIGN:
			return onlyWords(fmt.Sprintf("A string cannot be changed in place. Make letters := []rune(%s), change those, and go back with string(letters).", owner))
		default:
			value, ok := s.converted(assignment.Rhs[0], types.Typ[types.String])
			if at := s.source(index.Index); ok {
				return change("A string cannot be changed in place. Build a new one, or work on []rune("+owner+").",
					s.replace(statement, fmt.Sprintf("%s = %[1]s[:%s] + %s + %[1]s[%[2]s+1:]", owner, at, value)))
			}
		}
	}
	if _, ok := s.lookup(s.source(target), s.offset).(*types.Func); ok {
		return onlyWords(s.source(target) + " is a function, not a variable. A function gives its result with return.")
	}
	if constant, ok := s.lookup(s.source(target), s.offset).(*types.Const); ok {
		return onlyWords(fmt.Sprintf("%s is a constant. To change it, declare it with var in place of const.", constant.Name()))
	}
	return nil
}
