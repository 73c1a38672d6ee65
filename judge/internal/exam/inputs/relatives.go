package inputs

import (
	"slices"

	"github.com/judge/judge/judge/internal/value"
)

// A function that compares two strings, lists or maps says no to nearly all
// that are made apart. It is tested by those that are made from one another.

// borrow may propose one of the reference's words, or a relative of a word or
// of an earlier sequence.
func (s *sequence) borrow(in *inventor) (value.Value, bool) {
	v, ok := in.recall(s.typ.Name)
	switch {
	case len(s.words) > 0 && in.aims(35):
		if v = pick(in, s.words); !in.aims(40) {
			return v, true
		}
	case !ok || !in.aims(s.kinship):
		return v, false
	}
	items := s.split(v)
	switch {
	case len(items) == 0:
		items = append(items, s.item.invent(in))
	case s.typ.Kind == value.Map:
		items = s.relatedEntries(in, items)
	default:
		items = s.relatedItems(in, items)
	}
	return s.join(items), true
}

// relatedItems changes a list, which is not empty, in one way.
func (s *sequence) relatedItems(in *inventor, items []value.Value) []value.Value {
	a, b := in.IntN(len(items)), in.IntN(len(items))
	switch in.IntN(12) {
	case 0, 1: // the same items, in other numbers
		recount(in, items)
		fallthrough
	case 2, 3, 4:
		in.Shuffle(len(items), func(i, j int) { items[i], items[j] = items[j], items[i] })
	case 5:
		return slices.Concat(items[a:], items[:a])
	case 6:
		return items[min(a, b) : max(a, b)+1]
	case 7, 8: // an end that is found only after a false start
		return items[min(a, b, in.IntN(len(items)))+1:]
	case 9:
		return slices.Insert(items, a+in.IntN(2), s.item.invent(in))
	case 10:
		items[a] = s.item.invent(in)
	default:
		if len(s.words) > 0 {
			return slices.Concat(items, []value.Value{s.item.invent(in)}[:in.IntN(2)], s.split(pick(in, s.words)))
		}
		other, _ := in.recall(s.typ.Name)
		return append(items, s.split(other)...)
	}
	return items
}

// recount makes an item that is repeated one fewer, and another one more.
func recount(in *inventor, items []value.Value) {
	slices.SortStableFunc(items, value.Order)
	distinct := slices.CompactFunc(slices.Clone(items), func(a, b value.Value) bool { return value.Order(a, b) == 0 })
	for i := 1; i < len(items); i++ {
		if value.Order(items[i-1], items[i]) == 0 {
			others := slices.DeleteFunc(distinct, func(v value.Value) bool { return value.Order(v, items[i]) == 0 })
			if len(others) > 0 {
				items[i] = pick(in, others)
			}
			return
		}
	}
}

// relatedEntries changes one entry of a map that is not empty.
func (s *sequence) relatedEntries(in *inventor, entries []value.Value) []value.Value {
	at, fresh := in.IntN(len(entries)), s.item.invent(in)
	switch in.IntN(4) {
	case 0:
		return slices.Delete(entries, at, at+1)
	case 1:
		return append(entries, fresh)
	case 2:
		entries[at] = fresh
	default:
		entries[at].Items = []value.Value{entries[at].Items[0], fresh.Items[1]}
	}
	return entries
}
