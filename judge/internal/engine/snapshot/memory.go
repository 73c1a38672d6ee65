package snapshot

import (
	"bytes"
	"fmt"
	"reflect"
	"slices"
	"sort"
	"unsafe"

	"github.com/judge/judge/internal/trace"
	"github.com/judge/judge/judge/internal/engine/layout"
)

// memory is the objects that have been seen. Only whether two addresses overlap
// ever shows in a picture, so nothing depends on the allocator.
type memory struct {
	blocks  []*object // by address; no two overlap
	others  map[reference]*object
	ids     int
	now     int  // counts the pictures
	changed bool // a block has grown, or has more elements to show
}

// A reference stands for a map, a channel or a closure, or for all variables of a type that takes no room.
type reference struct {
	address unsafe.Pointer
	empty   *layout.Type
}

type object struct {
	id       int
	size     uintptr
	seen     int // the latest picture that it was in
	describe func(*shot) trace.Value

	region // of a block
	// recent are the elements of a long array that were lately changed or referred to.
	recent []int
	before []byte // its contents in the picture before
}

// A region is one value of a type, or an array of count of them.
type region struct {
	start   unsafe.Pointer
	of      *layout.Type
	count   int
	isArray bool
	name    string // of the array's type, if the program has one for it
}

func (r region) from() uintptr { return uintptr(r.start) }
func (r region) to() uintptr   { return r.from() + uintptr(r.count)*r.of.Rep.Size() }

func (m *memory) newID() int {
	m.ids++
	return m.ids
}

// other returns the ID of an object that is not a block.
//
//go:noinline // for size
func (s *shot) other(key reference, size uintptr, describe func(*shot) trace.Value) int {
	o := s.others[key]
	if o == nil {
		o = &object{id: s.newID()}
		s.others[key] = o
	}
	o.size, o.describe = size, describe
	return s.visit(o)
}

// pointTo returns the place of a variable of type t.
func (s *shot) pointTo(t *layout.Type, address unsafe.Pointer) trace.Place {
	if t.Rep.Size() == 0 {
		return trace.Place{Object: s.other(reference{empty: t}, 0, func(s *shot) trace.Value { return s.value(t, reflect.Zero(t.Rep)) })}
	}
	if t.Kind() == reflect.Array {
		place, offset := s.locate(region{address, t.Elem(), t.Rep.Len(), true, s.typeName(t)})
		if offset > 0 { // it was converted from a slice
			place.Path = append(place.Path, offset)
		}
		return place
	}
	place, _ := s.locate(region{start: address, of: t, count: 1})
	return place
}

// locate returns the place of a value. For an array, it returns that of the whole
// array of which it is a part, and the index there of its first element.
func (s *shot) locate(r region) (place trace.Place, offset int) {
	first := sort.Search(len(s.blocks), func(i int) bool { return s.blocks[i].to() > r.from() })
	end := first
	for end < len(s.blocks) && s.blocks[end].from() < r.to() {
		end++
	}
	if end == first+1 && s.blocks[first].from() <= r.from() && r.to() <= s.blocks[first].to() {
		b := s.blocks[first]
		if path, offset, found := b.find(r); found || b.size > r.to()-r.from() {
			if b.isArray && len(path) > 0 {
				s.show(b, path[0], 1)
			} else if b.isArray {
				s.show(b, offset, r.count)
			}
			return trace.Place{Object: s.visit(b), Path: path}, offset
		}
	}
	b := s.join(r, s.blocks[first:end])
	s.blocks = slices.Replace(s.blocks, first, end, b)
	return trace.Place{Object: s.visit(b)}, int((r.from() - b.from()) / r.of.Rep.Size())
}

// join makes one block of a region and the blocks that it overlaps. It takes over the oldest of their IDs.
func (s *shot) join(r region, parts []*object) *object {
	b, end := &object{}, r.to()
	for _, part := range parts {
		if s.changed = true; b.id == 0 || part.id < b.id {
			b.id = part.id
		}
		if part.from() < r.from() {
			r.start = part.start
		}
		end = max(end, part.to())
	}
	if b.id == 0 {
		b.id = s.newID()
	}
	if count := int((end - r.from()) / r.of.Rep.Size()); count != r.count {
		r.count, r.isArray, r.name = count, true, ""
	}
	b.region, b.size, b.describe = r, r.to()-r.from(), b.describeBlock
	return b
}

// find goes down through the fields and elements of a block to a region within it.
func (b *object) find(r region) (path []int, offset int, found bool) {
	t, count, isArray, at := b.of, b.count, b.isArray, r.from()-b.from()
	for {
		switch {
		case isArray:
			index := int(at / t.Rep.Size())
			if r.isArray && t.Rep == r.of.Rep && index+r.count <= count {
				return path, index, true
			}
			path, at, isArray = append(path, index), at%t.Rep.Size(), false
		case !r.isArray && at == 0 && t.Rep == r.of.Rep:
			return path, 0, true
		case t.Kind() == reflect.Array:
			t, count, isArray = t.Elem(), t.Rep.Len(), true
		case t.Kind() == reflect.Struct && t.Rep.Name() == "":
			index := t.Rep.NumField() - 1
			for t.Rep.Field(index).Offset > at || index > 0 && t.Rep.Field(index).Type.Size() == 0 {
				index--
			}
			t, at, path = t.Fields()[index].Type, at-t.Rep.Field(index).Offset, append(path, index)
		default:
			return path, 0, false
		}
	}
}

// An array of up to wholeArray elements is shown whole. Of a longer one, the first
// leadingItems are shown, and up to recentItems others.
const wholeArray, leadingItems, recentItems = 100, 20, 60

// show asks for the first few of count elements of an array.
func (s *shot) show(b *object, from, count int) {
	const few = 8
	for i := max(from, leadingItems); b.count > wholeArray && i < from+min(count, few); i++ {
		if !slices.Contains(b.recent, i) {
			b.remember(i)
			s.changed = true
		}
	}
}

func (b *object) remember(index int) {
	b.recent = append(slices.DeleteFunc(b.recent, func(i int) bool { return i == index }), index)
	b.recent = b.recent[max(0, len(b.recent)-recentItems):]
}

// findChanges remembers the first few elements that differ from the picture before.
func (b *object) findChanges() {
	const largest, few = 1 << 20, 8
	if b.size > largest {
		return
	}
	now, size := unsafe.Slice((*byte)(b.start), b.size), int(b.of.Rep.Size())
	if bytes.Equal(now, b.before) {
		return
	}
	for i, found := leadingItems, 0; b.before != nil && i < b.count && found < few; i++ {
		if !bytes.Equal(now[i*size:][:size], b.before[i*size:][:size]) {
			b.remember(i)
			found++
		}
	}
	b.before = append(b.before[:0], now...)
}

func (b *object) describeBlock(s *shot) trace.Value {
	element := func(i int) reflect.Value {
		return reflect.NewAt(b.of.Rep, unsafe.Add(b.start, uintptr(i)*b.of.Rep.Size())).Elem()
	}
	if !b.isArray {
		return s.value(b.of, element(0))
	}
	array := trace.Value{Kind: trace.Array, Type: b.name, Len: b.count}
	if array.Type == "" {
		array.Type = fmt.Sprintf("[%d]%s", b.count, s.typeName(b.of))
	}
	if b.count > wholeArray {
		b.findChanges()
	}
	array.Items = s.elements(b.of, b.count, element, slices.Sorted(slices.Values(b.recent)))
	return array
}

// elements describes a short array, or the start of a long one and the chosen others.
func (s *shot) elements(of *layout.Type, count int, element func(int) reflect.Value, chosen []int) (items []trace.Item) {
	if count > wholeArray {
		count = leadingItems
	}
	for i := 0; i < count && s.room > 0; i++ {
		items = append(items, trace.Item{Index: i, Value: s.value(of, element(i))})
	}
	for _, i := range chosen {
		if s.room > 0 {
			items = append(items, trace.Item{Index: i, Value: s.value(of, element(i))})
		}
	}
	return items
}
