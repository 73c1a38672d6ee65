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
	fields := it.Fields()
	p.enclose(it.String(), "{", "}", d, len(fields), func(i int) {
		if d.namesFields() {
			p.write(fields[i].Name + ":")
		}
		field := it.part(fields[i].Type, it.v.Field(i))
		// An unexported embedded field hides its own methods, but not its exported fields'.
		field.sealed = it.hidden || !fields[i].Exported
		field.hidden = it.hidden || !fields[i].Exported && !fields[i].Embedded
		p.value(field, d)
	})
}

func (p *printer) list(it item, v reflect.Value, d directive) {
	elem, name := it.Elem(), it.String()
	if elem.Kind() == reflect.Uint8 && d.isOneOf("sqxX") {
		bytes := make([]byte, v.Len())
		for i := range bytes {
			bytes[i] = byte(v.Index(i).Uint())
		}
		p.leaf(d, bytes)
		return
	}
	if name == "[]uint8" && it.depth == 0 {
		name = "[]byte"
	}
	if d.goSyntax() && v.Kind() == reflect.Slice && v.IsNil() {
		p.write(name + "(nil)")
		return
	}
	p.enclose(name, "[", "]", d, v.Len(), func(i int) { p.value(it.part(elem, v.Index(i)), d) })
}

func (p *printer) table(it item, v reflect.Value, d directive) {
	if d.goSyntax() && v.IsNil() {
		p.write(it.String() + "(nil)")
		return
	}
	key, elem, entries := it.Key(), it.Elem(), p.m.Entries(v)
	p.enclose(it.String(), "map[", "]", d, len(entries), func(i int) {
		p.value(it.part(key, entries[i].Key), d)
		p.write(":")
		p.value(it.part(elem, entries[i].Value), d)
	})
}
