package host

import (
	"reflect"
	"strconv"
	"strings"
	"unicode/utf8"
)

// maxWidth is the largest width, precision or index that fmt accepts.
const maxWidth = 1_000_000

// A formatter pairs the directives of a format with their operands, and makes
// fmt's complaints where they do not fit.
type formatter struct {
	printer
	rest    string // of the format
	args    []any
	next    int
	wrapped []int // the operands of %w

	indexed  bool // some directive chose its operand by number
	badIndex bool
}

func (f *formatter) run() {
	for f.rest != "" {
		literal, rest, found := strings.Cut(f.rest, "%")
		f.write(literal)
		if f.rest = rest; found {
			f.directive()
		}
	}
	if f.indexed || f.next >= len(f.args) {
		return
	}
	f.write("%!(EXTRA ")
	for i, arg := range f.args[f.next:] {
		x := f.view.Of(arg)
		if i > 0 {
			f.write(", ")
		}
		if x.IsValid() {
			f.write(x.Type().String() + "=")
		}
		f.operand(x, plainly)
	}
	f.write(")")
}

func (f *formatter) directive() {
	f.badIndex = false
	flags := f.take("#0+- ")
	width, afterIndex := f.width()
	precision := ""
	if len(f.rest) > 1 && f.accept(".") {
		f.badIndex = f.badIndex || afterIndex
		precision, afterIndex = f.precision()
	}
	if !afterIndex {
		f.index()
	}
	verb, size := utf8.DecodeRuneInString(f.rest)
	f.rest = f.rest[size:]
	switch {
	case size == 0:
		f.write("%!(NOVERB)")
	case verb == '%':
		f.write("%")
	case f.badIndex:
		f.write("%!" + string(verb) + "(BADINDEX)")
	case f.next >= len(f.args):
		f.write("%!" + string(verb) + "(MISSING)")
	default:
		if verb == 'w' {
			f.wrapped = append(f.wrapped, f.next)
		}
		f.next++
		f.operand(f.view.Of(f.args[f.next-1]), directive{flags + width + precision, verb})
	}
}

func (f *formatter) width() (text string, afterIndex bool) {
	afterIndex = f.index()
	if !f.accept("*") {
		text = f.take("0123456789")
		f.badIndex = f.badIndex || afterIndex && text != ""
		return text, afterIndex
	}
	n, ok := f.star()
	if !ok {
		f.write("%!(BADWIDTH)")
	}
	if n == 0 {
		return "", false
	}
	return strconv.Itoa(n), false // the sign of a negative width is the flag for it
}

func (f *formatter) precision() (text string, afterIndex bool) {
	afterIndex = f.index()
	if !f.accept("*") {
		return "." + f.take("0123456789"), afterIndex
	}
	if n, ok := f.star(); ok && n >= 0 {
		return "." + strconv.Itoa(n), false
	}
	f.write("%!(BADPREC)")
	return "", false
}

// star takes the next operand as a number.
func (f *formatter) star() (int, bool) {
	if f.next >= len(f.args) {
		return 0, false
	}
	v := reflect.ValueOf(f.FromNative(f.args[f.next]).V)
	f.next++
	switch {
	case v.CanInt() && v.Int() >= -maxWidth && v.Int() <= maxWidth:
		return int(v.Int()), true
	case v.CanUint() && v.Uint() <= maxWidth:
		return int(v.Uint()), true
	}
	return 0, false
}

// index reads an [n], and reports whether there was one.
func (f *formatter) index() bool {
	if !f.accept("[") {
		return false
	}
	f.indexed = true
	digits, rest, closed := strings.Cut(f.rest, "]")
	if closed {
		f.rest = rest
	}
	n, err := strconv.ParseUint(digits, 10, 20)
	wellFormed := closed && err == nil
	if wellFormed && n >= 1 && int(n) <= len(f.args) {
		f.next = int(n) - 1
	} else {
		f.badIndex = true
	}
	return wellFormed
}

func (f *formatter) accept(prefix string) (ok bool) {
	f.rest, ok = strings.CutPrefix(f.rest, prefix)
	return ok
}

// take removes the leading characters that are in set, and returns them.
func (f *formatter) take(set string) string {
	rest := strings.TrimLeft(f.rest, set)
	taken := f.rest[:len(f.rest)-len(rest)]
	f.rest = rest
	return taken
}
