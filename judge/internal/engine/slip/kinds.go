package slip

import (
	"cmp"
	"go/types"
	"strings"
)

// The tests of a type. Each is false for nil.

func isBasic(t types.Type, info types.BasicInfo) bool {
	basic, ok := underlying[*types.Basic](t)
	return ok && basic.Info()&info != 0
}

func underlying[T types.Type](t types.Type) (found T, ok bool) {
	if t != nil {
		found, ok = t.Underlying().(T)
	}
	return found, ok
}

func has[T types.Type](t types.Type) bool {
	_, ok := underlying[T](t)
	return ok
}

func isKind(t types.Type, kind types.BasicKind) bool {
	return t != nil && types.Identical(types.Default(t).Underlying(), types.Typ[kind])
}

func isText(t types.Type) bool   { return isBasic(t, types.IsString) }
func isWhole(t types.Type) bool  { return isBasic(t, types.IsInteger) }
func isFloat(t types.Type) bool  { return isBasic(t, types.IsFloat) }
func isNumber(t types.Type) bool { return isBasic(t, types.IsNumeric) }
func isBool(t types.Type) bool   { return isBasic(t, types.IsBoolean) }
func isByte(t types.Type) bool   { return isKind(t, types.Byte) }
func isRune(t types.Type) bool   { return isKind(t, types.Rune) }
func isChar(t types.Type) bool   { return isByte(t) || isRune(t) }
func isInt(t types.Type) bool    { return isWhole(t) && !isChar(t) }
func isList(t types.Type) bool   { return has[*types.Slice](t) }
func isDict(t types.Type) bool   { return has[*types.Map](t) }
func isSet(t types.Type) bool    { return isDict(t) && isBool(element(t)) }
func isTexts(t types.Type) bool  { return isList(t) && isText(element(t)) }
func isChars(t types.Type) bool  { return isList(t) && isChar(element(t)) }

// isPlainPointer is for a pointer to one value, which Go never follows by itself.
func isPlainPointer(t types.Type) bool {
	return has[*types.Pointer](t) && has[*types.Basic](element(t))
}

func isSequence(t types.Type) bool { return isList(t) || isText(t) || has[*types.Array](t) }
func hasLength(t types.Type) bool  { return isSequence(t) || isDict(t) }

func isError(t types.Type) bool {
	return t != nil && types.Identical(t, types.Universe.Lookup("error").Type())
}

func isNilable(t types.Type) bool {
	return has[*types.Pointer](t) || has[*types.Interface](t) || has[*types.Signature](t) || has[*types.Chan](t)
}

// fields returns the struct that a value is or points to, or nil.
func fields(t types.Type) *types.Struct {
	if pointer, ok := underlying[*types.Pointer](t); ok {
		t = pointer.Elem()
	}
	found, _ := underlying[*types.Struct](t)
	return found
}

// element is the type of the second variable of a range over t, or nil.
func element(t types.Type) types.Type {
	if isText(t) {
		return types.Universe.Lookup("rune").Type()
	}
	if container, ok := underlying[interface {
		types.Type
		Elem() types.Type
	}](t); ok {
		return container.Elem()
	}
	return nil
}

// item is the type of what a Python loop over t visits, or nil.
func item(t types.Type) types.Type {
	if dict, ok := underlying[*types.Map](t); ok {
		return dict.Key()
	}
	return element(t)
}

// zero writes the zero value of a type.
func (s *study) zero(t types.Type) string {
	switch {
	case isNumber(t):
		return "0"
	case isText(t):
		return `""`
	case isBool(t):
		return "false"
	case has[*types.Struct](t), has[*types.Array](t):
		return s.spell(t) + "{}"
	}
	return "nil"
}

// zeros writes a zero value for each of some types.
func (s *study) zeros(all []types.Type) (values []string) {
	for _, t := range all {
		values = append(values, s.zero(t))
	}
	return values
}

// a names a type with its article.
func (s *study) a(t types.Type) string {
	name := s.spell(t)
	if strings.ContainsAny(name[:1], "aeioAEIO") {
		return "an " + name
	}
	return "a " + name
}

// numberField returns the name of a struct's first field that is a number, or "".
func numberField(t types.Type) string {
	for field := range cmp.Or(fields(t), new(types.Struct)).Fields() {
		if isNumber(field.Type()) {
			return field.Name()
		}
	}
	return ""
}
