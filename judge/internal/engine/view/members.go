package view

import (
	"reflect"
	"slices"
)

// A Member is a field of a struct, or of one that is embedded in it at any depth.
type Member struct {
	Field
	// Index leads to it through the Fields of each struct.
	Index []int
}

// Members returns those of a struct type in the order of the source, even the ones that others hide.
func (t *Type) Members() []Member {
	if t.members == nil {
		t.members = t.appendMembers([]Member{}, nil, []*Type{t})
	}
	return t.members
}

func (t *Type) appendMembers(all []Member, index []int, within []*Type) []Member {
	for i, f := range t.Fields() {
		t.Program.Reserve(len(all) << 8)
		member := Member{f, append(slices.Clip(index), i)}
		all = append(all, member)
		if inner := f.Embeds(); inner != nil && !slices.Contains(within, inner) {
			all = inner.appendMembers(all, member.Index, append(within, inner))
		}
	}
	return all
}

// Embeds returns the struct whose fields f promotes, or nil.
func (f Field) Embeds() *Type {
	t := f.Type
	if t.kind == reflect.Pointer {
		t = t.Elem()
	}
	if !f.Embedded || t.kind != reflect.Struct {
		return nil
	}
	return t
}

// Select finds a member as a selector does: the least deep that matches, if no other is as deep.
func Select(members []Member, match func(Member) bool) (best Member, found bool) {
	for _, m := range members {
		if (best.Index == nil || len(m.Index) <= len(best.Index)) && match(m) {
			best, found = m, len(m.Index) != len(best.Index)
		}
	}
	return best, found
}

// Member follows an Index. At a nil pointer on the way it stops, and returns that and false.
func (v Value) Member(index []int) (Value, bool) {
	for _, i := range index {
		if v.t.kind == reflect.Pointer {
			if v.IsNil() {
				return v, false
			}
			v = v.Elem()
		}
		v = v.Field(v.t.Fields()[i])
	}
	return v, true
}
