package slip

import (
	"cmp"
	"fmt"
	"go/ast"
	"go/token"
	"go/types"
	"slices"
	"strconv"
	"strings"

	"github.com/judge/judge/internal/suggest"
	"github.com/judge/judge/judge/internal/engine/typecheck"
)

// This file has the names that Go does not know.

// unknown returns the name that the error calls undefined, or nil.
func (s *study) unknown() *ast.Ident {
	if name := around[*ast.Ident](s, s.offset); name != nil && strings.HasPrefix(s.problem.Message, "undefined: "+name.Name) && !s.says(name.Name+".") {
		return name
	}
	return nil
}

var foreignNames = []struct{ names, write, why string }{
	{"True TRUE", "true", "In Go it is true, with a small t."},
	{"False FALSE", "false", "In Go it is false, with a small f."},
	{"None null NULL undefined", "nil", "In Go it is nil."},
	{"float double Float", "float64", "The type for numbers with a fraction is float64."},
	{"str String", "string", "The type for text is string."},
	{"boolean Boolean", "bool", "The type for true and false is bool."},
	{"char", "rune", "The type for one character is rune."},
	{"integer Integer long", "int", "The type for whole numbers is int."},
	{"pi", "math.Pi", "Package math has Pi."},
	{"inf", "math.Inf(1)", "Infinity is math.Inf(1), a float64. The largest int is math.MaxInt."},
}

func foreignName(s *study) []fix {
	name := s.unknown()
	if name == nil || s.words.from(s.offset).at(1).text == "=" {
		return nil
	}
	w := word{text: name.Name}
	for _, foreign := range foreignNames {
		if w.is(foreign.names) {
			return change(foreign.why, s.replace(name, foreign.write))
		}
	}
	if method := around[*ast.FuncDecl](s, s.offset); w.is("self this") && method != nil && method.Recv.NumFields() == 1 && method.Recv.List[0].Names != nil {
		receiver := method.Recv.List[0].Names[0].Name
		return change(fmt.Sprintf("Go has no %s. In this method, its name is %s.", name.Name, receiver), s.replace(name, receiver))
	}
	if rest := s.words.from(s.offset); w.is("self this") && rest.at(1).text == "." && s.lookup(rest.at(2).text, s.offset) != nil {
		return guess(fmt.Sprintf("This is not a method, so it has no %s. Use %s by itself.", name.Name, rest[2].text), rest[:2].replace(""))
	}
	if w.is("list dict") && s.isType(name) {
		return onlyWords("Go's list is a slice, such as []int, and its dict is a map, such as map[string]int. The type says what it holds.")
	}
	return nil
}

// isType reports whether a name stands where only a type can.
func (s *study) isType(name *ast.Ident) bool {
	switch parent := s.path(s.offsetOf(name.Pos()))[1].(type) {
	case *ast.Field, *ast.MapType, *ast.ChanType:
		return true
	case *ast.ArrayType:
		return parent.Elt == name
	case *ast.CompositeLit:
		return parent.Type == name
	case *ast.ValueSpec:
		return parent.Type == name
	}
	return false
}

// missingMember finds a field, a method or a package's name that is not there.
func missingMember(s *study) []fix {
	selector := around[*ast.SelectorExpr](s, s.offset)
	if selector == nil || selector.Sel.Pos() != s.pos(s.offset) || !s.says("undefined", "not exported") {
		return nil
	}
	name, owner, t := selector.Sel.Name, s.source(selector.X), s.typeOf(selector.X)
	if named, ok := s.lookup(owner, s.offset).(*types.TypeName); ok {
		return s.typeAsOwner(selector, named.Type())
	}
	names := s.members(t)
	if pkg, ok := s.lookup(owner, s.offset).(*types.PkgName); ok {
		names = s.exported(pkg.Imported().Path())
	}
	switch meant := misspelt(name, names); {
	case strings.EqualFold(meant, name):
		return change("Capital letters count in names.", s.replace(selector.Sel, meant))
	case meant != "":
		return change(fmt.Sprintf("Did you mean %s?", meant), s.replace(selector.Sel, meant))
	case isDict(t) && s.typeAt(owner+"["+name+"]", s.offset) != nil:
		return change(owner+" is a map, so its keys go in square brackets.", s.replace(selector, owner+"["+name+"]"))
	case isDict(t) && isText(item(t)):
		return guess(owner+" is a map, so its keys go in square brackets.", s.replace(selector, owner+"["+strconv.Quote(name)+"]"))
	case isList(t) && misspelt(name, s.members(element(t))) != "", isList(t) && slices.Contains(s.members(element(t)), name):
		return onlyWords(fmt.Sprintf("%s is a whole slice. Take one element first, as in %[1]s[i].%s, or loop over it with range.", owner, name))
	case has[*types.Interface](t) && names != nil:
		return onlyWords(fmt.Sprintf("%s is %s, an interface, so only these methods can be used, whatever is in it: %[1]s.%[3]s().", owner, s.a(t), strings.Join(names[:min(len(names), 12)], "(), "+owner+".")))
	case isList(t) && names == nil:
		return onlyWords(fmt.Sprintf("%s is a whole slice, which has no fields or methods. Its length is len(%[1]s), one element is %[1]s[i], and package slices has more.", owner))
	case isText(t) && names == nil:
		return onlyWords(s.describe(selector.X) + ", which has no fields or methods. Package strings has the functions for text.")
	case t != nil && names == nil && fields(t) == nil:
		return onlyWords(s.describe(selector.X) + ", which has no fields or methods." + s.asIndex(owner))
	case fields(t) != nil && names != nil && !s.says("unexported"):
		return onlyWords(fmt.Sprintf("%s is %s, which has only these: %s.", owner, s.a(t), strings.Join(names[:min(len(names), 12)], ", ")))
	}
	return nil
}

// typeAsOwner is for a type's name before a dot, where one of its values is meant.
func (s *study) typeAsOwner(selector *ast.SelectorExpr, t types.Type) (fixes []fix) {
	why := fmt.Sprintf("%s is the name of a type. Before the dot goes a variable that holds one.", s.source(selector.X))
	for _, object := range s.visible() {
		if v, ok := object.(*types.Var); ok && fixes == nil && (types.Identical(v.Type(), t) || types.Identical(v.Type(), types.NewPointer(t))) {
			fixes = guess(why, s.replace(selector.X, v.Name()))
		}
	}
	return append(fixes, onlyWords(why)...)
}

// members lists the fields and methods of a type that the student may use.
func (s *study) members(t types.Type) (names []string) {
	add := func(member types.Object) {
		if member.Exported() || member.Pkg() == s.pkg.Types {
			names = append(names, member.Name())
		}
	}
	if t == nil {
		return nil
	}
	if all := fields(t); all != nil {
		for field := range all.Fields() {
			add(field)
		}
	}
	if !isNilable(t) {
		t = types.NewPointer(t)
	}
	for method := range types.NewMethodSet(t).Methods() {
		add(method.Obj())
	}
	return names
}

// exported lists all the names of a package, of which a study may have only those in use.
func (s *study) exported(path string) []string {
	whole, _ := typecheck.Survey(s.src, true)
	for _, pkg := range slices.Concat(whole.Libraries, whole.Packages) {
		if pkg.Types != nil && pkg.Types.Path() == path {
			return slices.DeleteFunc(pkg.Types.Scope().Names(), func(name string) bool { return !token.IsExported(name) })
		}
	}
	return nil
}

// misspelt returns the one of names that was meant, or "".
func misspelt(name string, names []string) string {
	meant, ok := suggest.Typo(name, names)
	if !ok && name != "" {
		meant, _ = suggest.Typo(capitalised(name), slices.DeleteFunc(slices.Clone(names), func(n string) bool { return len(n) < 5 }))
	}
	return meant
}

func undeclared(s *study) []fix {
	name := s.unknown()
	if name == nil {
		return nil
	}
	var fixes []fix
	visible, after := s.visible(), s.words.from(s.offset).at(1)
	if fixes := s.declare(name); fixes != nil && after.text != "+=" && (!name.IsExported() || s.asMember(name, visible) == nil) {
		return fixes
	}
	var names []string
	for _, object := range visible {
		if _, isType := object.(*types.TypeName); isType || !s.isType(name) {
			names = append(names, object.Name())
		}
	}
	if meant, ok := suggest.Typo(name.Name, names); ok {
		fixes = guess(fmt.Sprintf("Did you mean %s?", meant), s.replace(name, meant))
	}
	if after.text == "(" {
		fixes = append(fixes, s.inPackage(name)...)
	}
	fixes = slices.Concat(fixes, s.asMember(name, visible), s.declare(name), s.elsewhere(name))
	if before := s.words.before(s.offset).last(); after.text == "(" {
		fixes = append(fixes, onlyWords(fmt.Sprintf("Your solution has no function called %s, and none is built in. Check its spelling, put its package's name before it, or write it yourself.", name.Name))...)
	} else if before.is("== != case") || after.text == ":" || before.is("[ return : {") && isText(s.wanted(s.words.from(s.offset)[:1])) {
		fixes = append(fixes, guess(fmt.Sprintf("Nothing is called %s. If you mean the text, it needs quotes.", name.Name), s.replace(name, strconv.Quote(name.Name)))...)
	}
	return fixes
}

// asMember finds a field or a method that lacks the value which it belongs to.
func (s *study) asMember(name *ast.Ident, visible []types.Object) (fixes []fix) {
	for _, object := range visible {
		if _, ok := object.(*types.Var); ok && fields(object.Type()) != nil && slices.Contains(s.members(object.Type()), name.Name) {
			fixes = append(fixes, guess(fmt.Sprintf("%s belongs to %s, so it comes after that and a dot.", name.Name, object.Name()), insert(s.offset, object.Name()+"."))...)
		}
	}
	if method := around[*ast.FuncDecl](s, s.offset); method != nil && method.Recv.NumFields() == 1 && method.Recv.List[0].Names == nil {
		owner := method.Recv.List[0].Type
		if slices.Contains(s.members(s.pkg.Info.TypeOf(owner)), name.Name) {
			fixes = append(fixes, onlyWords(fmt.Sprintf("Give the receiver a name, as in (%s %s), and then write %[1]s.%[3]s.", receiverName(strings.Trim(s.source(owner), "*")), s.source(owner), name.Name))...)
		}
	}
	return fixes
}

// visible lists what can be named at the error, the nearest first.
func (s *study) visible() (all []types.Object) {
	for scope := s.pkg.Types.Scope().Innermost(s.pos(s.offset)); scope != nil; scope = scope.Parent() {
		for _, name := range scope.Names() {
			if object := scope.Lookup(name); object == s.lookup(name, s.offset) && !s.isOfTests(object) {
				all = append(all, object)
			}
		}
	}
	return all
}

// isOfTests reports whether a level's tests, which may be hidden, declare an object.
func (s *study) isOfTests(object types.Object) bool {
	return !s.program.IsUntrusted(object.Pos()) && strings.HasSuffix(s.program.Position(object.Pos()).Filename, "_test.go")
}

// elsewhere says where else the file declares a name, or how to declare it.
func (s *study) elsewhere(name *ast.Ident) []fix {
	own := around[*ast.FuncDecl](s, s.offset)
	for _, other := range each[*ast.Ident](s.file) {
		v, ok := s.pkg.Info.Defs[other].(*types.Var)
		if !ok || v.IsField() || other.Name != name.Name || s.isType(name) {
			continue
		}
		switch home := around[*ast.FuncDecl](s, s.offsetOf(other.Pos())); {
		case home == own && v.Kind() == types.ParamVar:
			return onlyWords(fmt.Sprintf("%s is a parameter of the inner function, so it exists only between that function's { and }. Move this line in there.", name.Name))
		case home == own && other.Pos() > name.Pos():
			return onlyWords(fmt.Sprintf("%s is not declared until line %d. A variable must be declared before it is used.", name.Name, s.lineAt(other)))
		case home == own:
			return onlyWords(fmt.Sprintf("%s exists only inside the loop or block on line %d. Declare %[1]s before that begins, with var %[1]s %[3]s, and set it there with = in place of :=.",
				name.Name, s.lineAt(other), s.spell(v.Type())))
		case home != nil && own != nil && len(name.Name) > 1:
			return onlyWords(fmt.Sprintf("The %s on line %d exists only inside %s. Declare one here, or pass it to %s as a parameter: %[1]s %[5]s.",
				name.Name, s.lineAt(other), home.Name.Name, own.Name.Name, s.spell(v.Type())))
		}
	}
	if owner := s.typeByMember(name.Name); owner != "" && own != nil && own.Recv == nil && s.wantedAt(s.offset) == nil {
		return onlyWords(fmt.Sprintf("Nothing declares %s. Make it a parameter, or if this is a method, its receiver:\n\tfunc (%[1]s *%s) %s(", name.Name, owner, own.Name.Name))
	}
	if param := around[*ast.Field](s, s.offset); param != nil && own != nil && param.Names == nil && slices.Contains(own.Type.Params.List, param) {
		return onlyWords(fmt.Sprintf("Each parameter needs its type after its name, as in %s int.", name.Name))
	}
	if s.isType(name) {
		return onlyWords(fmt.Sprintf("Go does not know this name as a type. Check its spelling, or declare it outside any function: type %s struct { … }", name.Name))
	}
	return nil
}

// declare finds the place for a variable that is set without being declared, or only in an inner block.
func (s *study) declare(name *ast.Ident) []fix {
	f := s.function(s.offset)
	if f.body == nil {
		return nil
	}
	var uses []*ast.Ident
	for _, other := range each[*ast.Ident](f.body) {
		if v, _ := s.pkg.Info.ObjectOf(other).(*types.Var); other.Name == name.Name && (v == nil || !v.IsField()) {
			uses = append(uses, other)
		}
	}
	if len(uses) == 0 {
		return nil
	}
	var t types.Type
	var edits []edit
	first := s.path(s.offsetOf(uses[0].Pos()))[1]
	for _, use := range uses {
		switch statement := s.path(s.offsetOf(use.Pos()))[1].(type) {
		case *ast.IncDecStmt:
			t = cmp.Or(t, types.Type(types.Typ[types.Int]))
		case *ast.RangeStmt:
			if statement.Tok == token.ASSIGN && statement == first {
				return change("A loop makes its variables with :=.", edit{s.offsetOf(statement.TokPos), s.offsetOf(statement.TokPos) + 1, ":="})
			}
		case *ast.AssignStmt:
			if i := slices.Index(statement.Lhs, ast.Expr(use)); i >= 0 && len(statement.Rhs) == len(statement.Lhs) {
				t = cmp.Or(t, s.typeOf(statement.Rhs[i]))
			}
			if statement.Tok == token.DEFINE && len(statement.Lhs) == 1 && statement.Lhs[0] == use {
				edits = append(edits, s.setToken(statement, "="))
			}
		}
	}
	holder := s.statementAround(uses[0], uses[len(uses)-1])
	assignment, _ := first.(*ast.AssignStmt)
	sets := assignment != nil && slices.Contains(assignment.Lhs, ast.Expr(uses[0]))
	_, counts := first.(*ast.IncDecStmt)
	if address, ok := first.(*ast.UnaryExpr); ok && address.Op == token.AND { // as for fmt.Scan
		counts, t = true, cmp.Or(t, s.typeFromUses(s.words.from(s.offset)[0]), types.Type(types.Typ[types.Int]))
	}
	loop, _ := holder.(*ast.ForStmt)
	switch atTop := holder == first || loop != nil && loop.Init == first && uses[len(uses)-1].Pos() < loop.End(); {
	case sets && assignment.Tok == token.ASSIGN && atTop && !mentions(assignment.Rhs[0], name.Name):
		return change("= changes a variable that exists. To make a new one, use :=.", s.setToken(assignment, ":="))
	case !sets && !counts || holder == nil || sets && assignment.Tok == token.DEFINE && (atTop || len(assignment.Lhs) > 1 || loop != nil && loop.Init == first):
		return nil
	}
	if t = cmp.Or(t, s.typeFromUses(s.words.before(s.offsetOf(holder.Pos())).last().renamed(name.Name))); t == nil || isKind(t, types.UntypedNil) {
		return nil
	}
	why := fmt.Sprintf("A variable must be declared, and exists only inside the { } where it is. Declare %s before line %d", name.Name, s.lineAt(holder))
	if edits != nil {
		why += fmt.Sprintf(", and set it with = in place of the := on line %d", s.lineOf(edits[0].start))
	}
	declaration := "var " + name.Name + " " + s.spell(t)
	start := s.offsetOf(holder.Pos())
	return silently(why+":\n\t"+declaration, append([]edit{s.rewrite(start, start, declaration+"\n")}, edits...)...)
}

func (w word) renamed(text string) word {
	w.text = text
	return w
}

// statementAround returns the statement that holds first, in the innermost block that holds last too.
func (s *study) statementAround(first, last ast.Node) ast.Stmt {
	path := s.path(s.offsetOf(first.Pos()))
	for i, node := range path[1:] {
		switch node.(type) {
		case *ast.BlockStmt, *ast.CaseClause:
			if _, isClause := path[i].(*ast.CaseClause); last.Pos() < node.End() && !isClause {
				statement, _ := path[i].(ast.Stmt)
				return statement
			}
		}
	}
	return nil
}

func (s *study) setToken(assignment *ast.AssignStmt, text string) edit {
	at := s.offsetOf(assignment.TokPos)
	return edit{at, at + len(assignment.Tok.String()), text}
}
