package host

import (
	"reflect"
)

// enclose prints n parts between brackets, or as a composite literal for %#v.
func (p *printer) enclose(typ, left, right string, d directive, n int, part func(i int)) {
	separator := " "
	if d.goSyntax() {
		left, separator, right = typ+"{", ", ", "}"
	}
	p.write(left)
	for i := range n {
		if i > 0 {
			p.write(separator)
		}
		part(i)
	}
	p.write(right)
}

func (p *printer) structure(it item, d directive) {
	fields := it.Type().Insides()
	if it.Type().IsJudges() {
		fields = it.Type().Fields()
	}
	p.enclose(it.Type().String(), "{", "}", d, len(fields), func(i int) {
		if d.namesFields() {
			p.write(fields[i].Name + ":")
		}
		p.value(it.part(it.Field(fields[i])), d)
	})
}

func (p *printer) list(it item, d directive) {
	name := it.Type().String()
	if it.Type().Elem().Kind() == reflect.Uint8 && d.isOneOf("sqxX") {
		bytes, v := make([]byte, it.Len()), it.Contents()
		for i := range bytes {
			bytes[i] = byte(v.Index(i).Uint())
		}
		p.leaf(d, bytes)
		return
	}
	if name == "[]uint8" && it.depth == 0 {
		name = "[]byte"
	}
	if d.goSyntax() && it.IsNil() {
		p.write(name + "(nil)")
		return
	}
	p.enclose(name, "[", "]", d, it.Len(), func(i int) { p.value(it.part(it.Index(i)), d) })
}

func (p *printer) table(it item, d directive) {
	if d.goSyntax() && it.IsNil() {
		p.write(it.Type().String() + "(nil)")
		return
	}
	entries := it.Sorted()
	p.enclose(it.Type().String(), "map[", "]", d, len(entries), func(i int) {
		p.value(it.part(entries[i].Key), d)
		p.write(":")
		p.value(it.part(entries[i].Value), d)
	})
}
