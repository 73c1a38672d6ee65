package value

import (
	"cmp"
	"math"
	"strconv"
	"strings"
	"unicode"
	"unicode/utf8"
)

// Print returns v as Go that can be passed for a parameter of type t. Values
// that compare as different never print the same, and nil prints as empty.
// The one thing that is not Go is the word error, which stands for any error.
//
//go:noinline // for size
func (t *Type) Print(v Value) string {
	var out strings.Builder
	t.print(&out, v, false)
	return out.String()
}

// print leaves out the type of a composite literal if it is implied.
func (t *Type) print(out *strings.Builder, v Value, implied bool) {
	switch {
	case t.IsScalar():
		out.WriteString(cmp.Or(t.member(v), t.scalar(v)))
	case v.Kind == Error && v.Text == "":
		out.WriteString("error")
	case v.Kind == Error:
		out.WriteString("errors.New(" + strconv.Quote(v.Text) + ")")
	case v.Kind == Nil && (t.Kind == Error || t.Kind == Pointer):
		out.WriteString("nil")
	case t.Kind == Pointer:
		t.Elem.printAddress(out, v.Items[0], implied)
	case t.Name == "[]byte" && len(v.Items) > 0 && isText(v.bytes()):
		out.WriteString("[]byte(" + strconv.Quote(v.bytes()) + ")")
	default:
		if !implied {
			out.WriteString(t.Name)
		}
		t.printItems(out, v)
	}
}

func (t *Type) printItems(out *strings.Builder, v Value) {
	out.WriteByte('{')
	separator, keyed := "", t.needsKeys()
	for i, item := range v.ordered() {
		if keyed && item.Kind == Bool && item.Int == 0 {
			continue
		}
		out.WriteString(separator)
		if keyed {
			out.WriteString(t.Fields[i].Name + ": ")
		}
		t.part(i).print(out, item, t.Kind != Struct)
		if separator = ", "; t.Kind == Map && i%2 == 0 {
			separator = ": "
		}
	}
	out.WriteByte('}')
}

// needsKeys reports whether a struct has too many fields, or too many flags, to be read by position.
func (t *Type) needsKeys() bool {
	flags := 0
	for _, field := range t.Fields {
		if field.Type.Kind == Bool {
			flags++
		}
	}
	return flags > 1 || len(t.Fields) > 4
}

// printAddress writes a pointer to v.
func (t *Type) printAddress(out *strings.Builder, v Value, implied bool) {
	switch {
	case t.Kind == Struct:
		if !implied {
			out.WriteByte('&')
		}
		t.print(out, v, implied)
	case t.Name == "int" || t.Name == "string" || t.Name == "bool" || t.Kind == List || t.Kind == Map:
		out.WriteString("new(" + t.Print(v) + ")")
	case t.Kind == Pointer:
		out.WriteString("new((" + t.Name + ")(" + t.Print(v) + "))")
	default:
		out.WriteString("new(" + t.Name + "(" + t.Print(v) + "))")
	}
}

// member returns the name of a number in an enumeration, or nothing.
func (t *Type) member(v Value) string {
	for _, member := range t.Members {
		if t.Kind != String && member.Value.Int == v.Int {
			return member.Name
		}
	}
	return ""
}

func (t *Type) scalar(v Value) string {
	switch {
	case t.Kind == Bool:
		return strconv.FormatBool(v.Int != 0)
	case t.Kind == String:
		return strconv.Quote(v.Text)
	case t.Kind == Float:
		return t.float(v.Float)
	case t.isLetter(v):
		return strconv.QuoteRune(rune(v.Int))
	case t.Kind == Uint:
		return strconv.FormatUint(uint64(v.Int), 10)
	}
	return strconv.FormatInt(v.Int, 10)
}

// isLetter reports whether a number is better shown as a character.
func (t *Type) isLetter(v Value) bool {
	return t.IsChar() && unicode.IsPrint(rune(v.Int)) && (t.Kind == Int || v.Int < utf8.RuneSelf)
}

func (t *Type) float(f float64) string {
	var special string
	switch size := math.Abs(f); {
	case math.IsNaN(f):
		special = "math.NaN()"
	case math.IsInf(f, 0):
		special = "math.Inf(" + strconv.Itoa(int(math.Copysign(1, f))) + ")"
	case size == 0:
		return "0"
	case size < 1e-6 || size >= 1e15:
		return strconv.FormatFloat(f, 'g', -1, t.Bits)
	default:
		return strconv.FormatFloat(f, 'f', -1, t.Bits)
	}
	if t.Name != "float64" {
		return t.Name + "(" + special + ")"
	}
	return special
}

func (v Value) bytes() string {
	text := make([]byte, len(v.Items))
	for i, item := range v.Items {
		text[i] = byte(item.Int)
	}
	return string(text)
}

func isText(s string) bool {
	return utf8.ValidString(s) && !strings.ContainsFunc(s, func(r rune) bool { return !unicode.IsPrint(r) && r != '\n' })
}
