package slip

import (
	"cmp"
	"go/types"
	"slices"
)

// This file works out a type from the words around a place, where there may be no syntax tree.

// wanted returns the type that is needed where some words stand, or nil.
func (s *study) wanted(ws words) types.Type {
	before := s.words.onLine(ws[0].line).before(ws[0].start)
	if open := lastOpen(before); open >= 0 && before[open].text == "(" {
		return s.parameter(before[:open], before[open+1:])
	} else if open >= 0 && before[open].text == "[" {
		return item(s.typeOfWords(lastOperand(before[:open])))
	}
	if all := s.words.before(ws[0].start); before.last().is(": { ,") && all.at(lastOpen(all)).text == "{" && s.part(all) != nil {
		return s.part(all)
	}
	if at := before.index("return"); at >= 0 {
		return s.result(before[at:])
	}
	if !before.last().is(":= = == !=") {
		return nil
	}
	left := lastOperand(before[:len(before)-1])
	if t := s.typeOfWords(left); t != nil && before.last().text != ":=" || len(left) != 1 {
		return t
	}
	return s.typeFromUses(left[0])
}

// lastOpen returns the index of the last bracket that is not closed, or -1.
func lastOpen(ws words) int {
	depth := 0
	for i, w := range slices.Backward(ws) {
		if depth += w.nesting(); depth > 0 {
			return i
		}
	}
	return -1
}

// lastOperand returns the longest operand at the end of some words.
func lastOperand(ws words) words {
	for i := range ws {
		if ws[i:].tightness() == operand {
			return ws[i:]
		}
	}
	return nil
}

// parameter returns the type of the next argument of a call, after those that are given.
func (s *study) parameter(before, given words) types.Type {
	callee, args := lastOperand(before), given.split(",")
	if s.quote(callee) == "append" && args != nil {
		return element(s.typeOfWords(args[0]))
	}
	if signature, ok := underlying[*types.Signature](s.typeOfWords(callee)); ok && len(args) < signature.Params().Len() && !signature.Variadic() {
		return signature.Params().At(len(args)).Type()
	}
	return nil
}

// part returns the type of the next field or element of the literal that some words end in, or nil.
func (s *study) part(ws words) types.Type {
	open := lastOpen(ws)
	name := lastOperand(s.words.onLine(ws[open].line).before(ws[open].start))
	literal, _ := s.eval(s.quote(name), ws[open].start)
	all := fields(literal.Type)
	for i := 0; all != nil && i < all.NumFields(); i++ {
		if ws.last().text == ":" && all.Field(i).Name() == ws.at(len(ws)-2).text || ws.last().text != ":" && i == len(ws[open+1:].split(",")) {
			return all.Field(i).Type()
		}
	}
	return element(literal.Type)
}

// result returns the type of the next value of a return, which has got as far as these words.
func (s *study) result(statement words) types.Type {
	if n, results := len(statement[1:].split(",")), s.function(statement[0].start).results; n < len(results) {
		return results[n]
	}
	return nil
}

// typeFromUses works out the type of a variable from the words that follow. It is nil if that does not tell.
func (s *study) typeFromUses(name word) (found types.Type) {
	rest := s.words.from(name.end)
	if f := s.function(name.start); f.body != nil {
		rest = rest.before(s.offsetOf(f.body.End()))
	}
	rest = rest[:min(len(rest), 1000)]
	for i, w := range rest {
		if w.text != name.text || rest.at(i-1).text == "." {
			continue
		}
		line := s.words.onLine(w.line)
		if rest.at(i-1).is("return , (") && !rest.at(i+1).is(". [") {
			if t := s.wanted(rest[i : i+1]); t != nil && !has[*types.Interface](t) || isError(t) {
				return t
			}
		}
		found = cmp.Or(found, s.typeFromUse(name.text, line))
	}
	return found
}

func (s *study) typeFromUse(name string, line words) types.Type {
	same := func(t types.Type) types.Type { return t }
	slice := func(t types.Type) types.Type { return types.NewSlice(t) }
	mapTo := func(value types.Type) func(types.Type) types.Type {
		return func(key types.Type) types.Type { return types.NewMap(key, value) }
	}
	for _, use := range []struct {
		pattern string
		holding func(types.Type) types.Type
	}{
		{"append(NAME, X", slice}, {"NAME.append(X)", slice}, {"NAME.add(X)", mapTo(types.Typ[types.Bool])},
		{"NAME[X] = append(ARGS, Y)", nil}, {"NAME[X].append(Y)", nil}, {"^NAME[X] =|+= Y$", nil},
		{"^NAME[X] ++|+=|=", mapTo(types.Typ[types.Int])}, {"^NAME =|+= X$", same},
	} {
		for _, m := range s.matches(use.pattern, line) {
			x, y := s.literalType(m.holes["X"]), s.literalType(m.holes["Y"])
			switch {
			case m.holes["NAME"][0].text != name || x == nil:
			case use.holding != nil:
				return use.holding(x)
			case y != nil && m.index("append") >= 0:
				return types.NewMap(x, slice(y))
			case y != nil:
				return types.NewMap(x, y)
			}
		}
	}
	return nil
}
