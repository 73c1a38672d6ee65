package inputs

import (
	"slices"

	"github.com/judge/judge/judge/internal/value"
)

// Random values seldom make a sorted list, balanced brackets or a search tree. These
// make such patterns, and often spoil them in one place.

// arrange sorts items up or down, or makes them read the same from both ends.
func arrange(in *inventor, items []value.Value) {
	switch in.IntN(3) {
	case 0:
		slices.SortStableFunc(items, value.Order)
	case 1:
		slices.SortStableFunc(items, func(a, b value.Value) int { return value.Order(b, a) })
	default:
		for i := range len(items) / 2 {
			items[len(items)-1-i] = items[i]
		}
	}
}

// maybeSwap exchanges two neighbours, half of the time.
func maybeSwap(in *inventor, items []value.Value) {
	if len(items) > 1 && in.IntN(2) == 0 {
		at := in.IntN(len(items) - 1)
		items[at], items[at+1] = items[at+1], items[at]
	}
}

// bracketsIn returns the pairs of brackets among some characters.
func bracketsIn(chars []value.Value) (pairs [][]value.Value) {
	lacks := func(bracket value.Value) bool {
		return !slices.ContainsFunc(chars, func(char value.Value) bool { return char.Int == bracket.Int })
	}
	for pair := range slices.Chunk(runeType.Chars("()[]{}<>").Items, 2) {
		if !slices.ContainsFunc(pair, lacks) {
			pairs = append(pairs, pair)
		}
	}
	return pairs
}

// nest returns as many balanced brackets as fit a length.
func nest(in *inventor, pairs [][]value.Value, length int) (items []value.Value) {
	for range length / 2 {
		items = slices.Insert(items, in.IntN(len(items)+1), pick(in, pairs)...)
	}
	maybeSwap(in, items)
	return items
}

// mirror makes a square of cells the same on both sides of its diagonal.
func mirror(cells [][]value.Value) {
	for y := range cells {
		for x := range y {
			cells[y][x] = cells[x][y]
		}
	}
}

// arrangeNodes returns a linked list or a tree with one field of its nodes in a pattern.
func arrangeNodes(in *inventor, root value.Value, field int) value.Value {
	var keys []value.Value
	rekey(root, field, func(key value.Value) value.Value {
		keys = append(keys, key)
		return key
	})
	if in.IntN(2) == 0 {
		arrange(in, keys)
	} else {
		slices.SortStableFunc(keys, value.Order)
	}
	maybeSwap(in, keys)
	return rekey(root, field, func(value.Value) (key value.Value) {
		key, keys = keys[0], keys[1:]
		return key
	})
}

// rekey copies a list or a tree, and passes a field of each node through change:
// in a list from the head on, and in a tree from left to right.
func rekey(link value.Value, field int, change func(value.Value) value.Value) value.Value {
	if link.Kind != value.Pointer {
		return link
	}
	fields := slices.Clone(link.Items[0].Items)
	var links []int
	for i, v := range fields {
		if v.Kind == value.Pointer || v.Kind == value.Nil {
			links = append(links, i)
		}
	}
	for n, i := range links {
		if n == len(links)/2 {
			fields[field] = change(fields[field])
		}
		fields[i] = rekey(fields[i], field, change)
	}
	return value.Value{Kind: value.Pointer, Items: []value.Value{{Kind: value.Struct, Items: fields}}}
}
