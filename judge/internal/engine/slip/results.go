package slip

import (
	"fmt"
	"go/ast"
	"go/token"
	"go/types"
	"slices"
	"strconv"
	"strings"
)

// This file has the slips in what functions return.

// extraResult finds a call with two results that is used as if it had one.
func extraResult(s *study) []fix {
	if !s.says("assignment mismatch", "multiple-value", "too many return values", "too many arguments") {
		return nil
	}
	var call *ast.CallExpr
	var results *types.Tuple
	statement := around[ast.Stmt](s, s.offset)
	if statement == nil {
		return nil
	}
	for _, node := range nodes(statement) {
		if c, ok := node.(*ast.CallExpr); ok && s.lineAt(c) == s.problem.Line {
			if signature, ok := underlying[*types.Signature](s.typeOf(c.Fun)); ok && signature.Results().Len() == 2 {
				call, results = c, signature.Results()
			}
		}
	}
	if call == nil {
		return nil
	}
	second, check := "_", ""
	why := fmt.Sprintf("%s returns two values, %s and %s, so it needs two variables. _ drops one.", s.source(call.Fun), s.a(results.At(0).Type()), s.a(results.At(1).Type()))
	if own := s.errorCheck("err"); isError(results.At(1).Type()) && own != "" {
		why = strings.TrimSuffix(why, " _ drops one.")
		second, check = "err", own
	}
	if assignment, ok := statement.(*ast.AssignStmt); ok && len(assignment.Lhs) == 1 && assignment.Rhs[0] == call {
		both := func(name string, tok token.Token) string {
			return fmt.Sprintf("%s, %s %s %s%s", name, second, tok, s.source(call), check)
		}
		switch left, first := assignment.Lhs[0], results.At(0).Type(); {
		case assignment.Tok == token.ASSIGN && s.typeOf(left) != nil && !types.AssignableTo(first, s.typeOf(left)):
			return s.retyped(assignment, first, func(name string) string { return both(name, token.DEFINE) })
		case assignment.Tok == token.DEFINE || assignment.Tok == token.ASSIGN && check == "":
			return change(why, s.replace(assignment, both(s.source(left), assignment.Tok)))
		}
	}
	name := s.fresh("value")
	return change(why, s.preceded(s.replace(call, name), name+", "+second+" := "+s.source(call)+check))
}

// errorCheck writes the lines that pass an error on, or "" if the function returns none.
func (s *study) errorCheck(name string) string {
	own := s.function(s.offset).results
	if len(own) == 0 || !isError(own[len(own)-1]) {
		return ""
	}
	return "\nif " + name + " != nil {\n\treturn " + strings.Join(append(s.zeros(own[:len(own)-1]), name), ", ") + "\n}"
}

// noResult finds a call that returns nothing, and is used as a value.
func noResult(s *study) []fix {
	e, parent := s.culprit()
	call, ok := e.(*ast.CallExpr)
	if !ok || !s.says("(no value) used as value") {
		return nil
	}
	why := s.source(call.Fun) + " returns nothing, so it must be a statement of its own."
	if len(call.Args) > 0 && hasLength(s.typeOf(call.Args[0])) && !isText(s.typeOf(call.Args[0])) && s.lookup(s.source(call.Fun), s.offset) == nil {
		changed := s.source(call.Args[0])
		why += " It changes " + changed + " itself."
		if assignment, ok := parent.(*ast.AssignStmt); ok && s.source(assignment.Lhs[0]) == changed {
			return change(why, s.replace(parent, s.source(call)))
		}
		return change(why, s.preceded(s.replace(call, changed), s.source(call)))
	}
	if _, isOwn := s.lookup(s.source(call.Fun), s.offset).(*types.Func); isOwn {
		why += " A function that gives a value has the value's type before its {, and a return."
	}
	return onlyWords(why)
}

func resultCount(s *study) []fix {
	statement, f := around[*ast.ReturnStmt](s, s.offset), s.function(s.offset)
	if statement == nil || !s.says("not enough return values", "too many return values") {
		return nil
	}
	var given []string
	for _, result := range statement.Results {
		if t := s.typeOf(result); t != nil && !isKind(t, types.UntypedNil) {
			given = append(given, s.spell(t))
		}
	}
	isFixed := s.wantedAt(s.offset) != nil && around[*ast.FuncLit](s, s.offset) == nil
	if start := around[*ast.GoStmt](s, s.offset); start != nil && len(statement.Results) > 0 && start.Call.Fun.Pos() == f.header.Pos() {
		return onlyWords("Nothing gets what a goroutine returns. In place of the return, send the value on a channel, as in ch <- " + strings.TrimPrefix(s.source(statement), "return ") + ", and receive it with <-ch.")
	}
	if len(f.results) == 0 && isFixed {
		why := fmt.Sprintf("In this level %s returns nothing: the judge looks at what it changes.", around[*ast.FuncDecl](s, s.offset).Name.Name)
		if f.body.List[len(f.body.List)-1] == statement && !holds[*ast.CallExpr](statement) {
			return silently(why+" Remove this return.", s.replace(statement, ""))
		}
		return change(why, s.replace(statement, "return"))
	}
	if len(f.results) == 0 && len(given) == len(statement.Results) {
		list := strings.Join(given, ", ")
		if len(given) > 1 {
			list = "(" + list + ")"
		}
		return change("A function that returns a value says its type, before the {.", insert(s.offsetOf(f.header.End()), " "+list))
	}
	// Each value goes to the first result that it fits.
	values, rest := s.zeros(f.results), statement.Results
	isNothing := len(rest) == 0 || len(rest) == 1 && s.source(rest[0]) == "nil"
	if isNothing {
		rest = nil
	}
	for i, result := range f.results {
		if len(rest) > 0 && s.typeOf(rest[0]) != nil && types.AssignableTo(s.typeOf(rest[0]), result) {
			values[i], rest = s.source(rest[0]), rest[1:]
		} else if isBool(result) && len(rest) == 0 && !isNothing {
			values[i] = strconv.FormatBool(!word{text: values[0]}.is(`0 -1 "" nil`))
		}
	}
	switch {
	case len(rest) == 0:
	case isFixed:
		return onlyWords("A return must give one value for each result in the function's first line, which the level sets. They are of these types, in this order: " + strings.Trim(s.source(f.header.Results), "()") + ".")
	case len(given) > len(f.results) && len(given) == len(statement.Results):
		return onlyWords(fmt.Sprintf("A return must give one value for each result in the function's first line. To return all of these, its results must be (%s).", strings.Join(given, ", ")))
	default:
		return nil
	}
	why := "A return must give one value for each result in the function's first line."
	if slices.ContainsFunc(f.results, isError) {
		why += " An error of nil means that all went well."
	}
	return change(why, s.replace(statement, "return "+strings.Join(values, ", ")))
}

const returnsCount = "The judge looks at what a function returns, not at what it prints."

func missingReturn(s *study) []fix {
	f := s.function(s.offset)
	if !s.says("missing return") || f.body == nil {
		return nil
	}
	var fixes []fix
	if n := len(f.body.List); n > 0 {
		if edits := s.printsToReturns(f, f.body.List[n-1]); edits != nil {
			fixes = guess(returnsCount, edits...)
		}
	}
	values := s.zeros(f.results)
	// A variable that is declared at the top and has the right type is likely the answer.
	for _, statement := range f.body.List {
		if assignment, ok := statement.(*ast.AssignStmt); ok && assignment.Tok == token.DEFINE && len(values) > 0 && !holds[*ast.ReturnStmt](f.body) {
			if t := s.pkg.Info.TypeOf(assignment.Lhs[0]); t != nil && types.Identical(t, f.results[0]) {
				values[0] = s.source(assignment.Lhs[0])
			}
		}
	}
	return append(fixes, silently("The function can reach its last } without returning. Add a return at the end, with the answer for that case, such as:\n\treturn "+strings.Join(values, ", "),
		insert(s.offset, "return "+strings.Join(values, ", ")+"\n"))...)
}

// printsToReturns changes each print of one value that could be the function's result. It returns the last first.
func (s *study) printsToReturns(f function, within ast.Node) (edits []edit) {
	for _, statement := range each[*ast.ExprStmt](within) {
		call, ok := statement.X.(*ast.CallExpr)
		if !ok || len(f.results) != 1 || len(call.Args) == 0 {
			continue
		}
		value := call.Args[len(call.Args)-1]
		switch name := s.source(call.Fun); {
		case name == "fmt.Printf" && isText(f.results[0]):
			edits = append(edits, s.replace(statement, "return fmt.Sprintf"+strings.Replace(strings.TrimPrefix(s.source(call), name), `\n"`, `"`, 1)))
		case isPrint(name) && s.typeOf(value) != nil && types.AssignableTo(s.typeOf(value), f.results[0]):
			edits = append(edits, s.replace(statement, "return "+s.source(value)))
		}
	}
	slices.Reverse(edits)
	return edits
}

func isPrint(name string) bool {
	return word{text: name}.is("print println fmt.Print fmt.Println fmt.Printf")
}

// droppedValue finds an expression that stands as a statement.
func droppedValue(s *study) []fix {
	statement := around[*ast.ExprStmt](s, s.offset)
	if statement == nil || !s.says("is not used") {
		return nil
	}
	const dropped = "This works out a value and then drops it. "
	var fixes []fix
	binary, _ := statement.X.(*ast.BinaryExpr)
	switch f := s.function(s.offsetOf(statement.Pos()) - 1); { // the statement may be a function itself
	case has[*types.Signature](s.typeOf(statement.X)) && !slices.ContainsFunc(f.results, has[*types.Signature]):
		return change(needsCall, insert(s.offsetOf(statement.End()), "()"))
	case len(f.results) == 1 && f.body.List[len(f.body.List)-1] == statement:
		return change(dropped+"To give it as the result, use return.", insert(s.offset, "return "))
	case binary != nil && binary.Op == token.EQL:
		fixes = guess("== compares two values. To store one, use =.", s.replace(binary, s.source(binary.X)+" = "+s.source(binary.Y)))
	case binary != nil:
		fixes = guess(dropped+"Store it.", s.replace(binary, s.source(binary.X)+" "+binary.Op.String()+"= "+s.source(binary.Y)))
	}
	return fixes
}

// missingResult finds two variables for what gives one value.
func missingResult(s *study) []fix {
	statement := around[*ast.AssignStmt](s, s.offset)
	if statement == nil || !s.says("2 variables but") || !s.says("1 value") || len(statement.Rhs) != 1 {
		return nil
	}
	first, value := s.source(statement.Lhs[0]), statement.Rhs[0]
	if index, ok := value.(*ast.IndexExpr); ok {
		return onlyWords(fmt.Sprintf("A lookup gives a second value only in a map. For a slice, check that %s < len(%s) first.", s.source(index.Index), s.source(index.X)))
	}
	return change(s.source(value)+" is one value, so it needs one variable.", edit{s.offsetOf(statement.Pos()), s.offsetOf(statement.TokPos), first + " "})
}

func calledField(s *study) []fix {
	for _, node := range s.path(s.offset) {
		if call, ok := node.(*ast.CallExpr); ok && s.says("cannot call") && s.offsetOf(call.Pos()) == s.offset && s.typeOf(call.Fun) != nil && !has[*types.Signature](s.typeOf(call.Fun)) {
			if t := s.typeOf(call.Fun); isList(t) && has[*types.Signature](element(t)) {
				return onlyWords(fmt.Sprintf("%s is a whole slice of functions. Loop over it with range, and call each one.", s.source(call.Fun)))
			} else if len(call.Args) == 0 {
				return change(s.describe(call.Fun)+", not a function, so it has no brackets.", s.replace(call, s.source(call.Fun)))
			}
			return guess("Go needs the * in a product.", insert(s.offsetOf(call.Lparen), " * "))
		}
	}
	return nil
}
