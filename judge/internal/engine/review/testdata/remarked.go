// Each function here gets the remark in its first comment, and is then checked to
// behave as before. main calls them all on many inputs, and prints what they return.
package main

import (
	"errors"
	"fmt"
	"sort"
)

// slices.Contains: return slices.Contains(xs, n)
func has(xs []int, n int) any {
	return func() bool {
		for _, x := range xs {
			if x == n {
				return true
			}
		}
		return false
	}()
}

// slices.Contains: return !slices.Contains(xs, n+1)
func lacks(xs []int, n int) bool {
	for i := 0; i < len(xs); i++ {
		if n+1 == xs[i] {
			return false
		}
	}
	return true
}

// slices.Contains: seen := slices.Contains(xs, n)
func flag(xs []int, n int) bool {
	seen := false
	for i := range xs {
		if xs[i] == n {
			seen = true
			break
		}
	}
	return seen
}

// slices.Contains: if slices.Contains(xs, 2) {
func once(xs []int, n int) int {
	for _, x := range xs {
		if x == 2 {
			n *= 3
			break
		}
	}
	return n
}

// strings.ContainsRune: return strings.ContainsRune(s, 'é')
func accented(xs []int, n int) bool {
	s := text(xs)
	for _, r := range s {
		if r == 'é' {
			return true
		}
	}
	return false
}

// slices.Index: return slices.Index(xs, n)
func position(xs []int, n int) int {
	for i, x := range xs {
		if x == n {
			return i
		}
	}
	return -1
}

// slices.Equal: return slices.Equal(xs, ys)
func alike(xs []int, n int) bool {
	ys := []int{1, n}
	if len(xs) != len(ys) {
		return false
	}
	for i := range xs {
		if xs[i] != ys[i] {
			return false
		}
	}
	return true
}

// slices.Max: best := slices.Max(xs)
func largest(xs []int, n int) int {
	if len(xs) == 0 {
		return n
	}
	best := xs[0]
	for _, x := range xs[1:] {
		if x > best {
			best = x
		}
	}
	return best
}

// slices.Min: least = slices.Min(xs)
func smallest(xs []int, n int) (least int) {
	xs = append(xs, n)
	least = xs[0]
	for i := 1; i < len(xs); i++ {
		least = min(xs[i], least)
	}
	return least
}

// max: best = max(best, x)
func largestOrZero(xs []int, n int) int {
	best := 0
	for _, x := range xs {
		if best < x {
			best = x
		}
	}
	return best
}

// min: return min(n, len(xs))
func fewer(xs []int, n int) int {
	if n <= len(xs) {
		return n
	}
	return len(xs)
}

// slices.Reverse: slices.Reverse(xs)
func backwards(xs []int, n int) []int {
	for i, j := 0, len(xs)-1; i < j; i, j = i+1, j-1 {
		xs[i], xs[j] = xs[j], xs[i]
	}
	return xs
}

// slices.Reverse: slices.Reverse(xs)
func mirrored(xs []int, n int) []int {
	for i := 0; i < len(xs)/2; i++ {
		xs[i], xs[len(xs)-i-1] = xs[len(xs)-i-1], xs[i]
	}
	return xs
}

// copy: copy(ys, xs)
func twin(xs []int, n int) []int {
	ys := make([]int, len(xs))
	for i, x := range xs {
		ys[i] = x
	}
	return ys
}

// append: ys = append(ys, xs...)
func longer(xs []int, n int) []int {
	ys := []int{n}
	for _, x := range xs {
		ys = append(ys, x)
	}
	return ys
}

// maps.Copy: maps.Copy(all, more)
func merged(xs []int, n int) map[int]int {
	all, more := map[int]int{n: 9}, counts(xs)
	for k, v := range more {
		all[k] = v
	}
	return all
}

// slices.Sorted: keys := slices.Sorted(maps.Keys(m))
func kinds(xs []int, n int) int {
	m := counts(xs)
	keys := make([]int, 0, len(m))
	for k := range m {
		keys = append(keys, k)
	}
	sort.Ints(keys)
	for _, k := range keys {
		n = n*7 + k
	}
	return n
}

// strings.Join: line := strings.Join(parts, ", ")
func listed(xs []int, n int) string {
	parts := words(xs)
	line := ""
	for i, part := range parts {
		if i > 0 {
			line += ", "
		}
		line += part
	}
	return line
}

// strings.Join: line += strings.Join(parts, "-")
func dashed(xs []int, n int) string {
	parts, line := words(xs), ">"
	for i := range parts {
		line = line + parts[i]
		if i != len(parts)-1 {
			line += "-"
		}
	}
	return line
}

// strings.Repeat: bar := strings.Repeat("*", max(n, 0))
func stars(xs []int, n int) string {
	var bar string
	for i := 0; i < n; i++ {
		bar += "*"
	}
	return bar
}

// strings.Count: found := strings.Count(s, "é")
func accents(xs []int, n int) int {
	s := text(xs)
	found := 0
	for _, r := range s {
		if r == 'é' {
			found++
		}
	}
	return found
}

// returned condition: return len(xs) <= n
func short(xs []int, n int) bool {
	if len(xs) > n {
		return false
	} else {
		return true
	}
}

// returned condition: return !(zero/float64(n) < 1)
func undefined(xs []int, n int) bool {
	zero := 0.0
	if zero/float64(n) < 1 {
		return false
	}
	return true
}

// compared with a bool: if !empty && n > 0 {
func either(xs []int, n int) int {
	empty := len(xs) == 0
	if empty == false && n > 0 {
		n++
	}
	return n
}

// else after return: if n == 0 && !(len(xs) > 0) {
func sign(xs []int, n int) int {
	if n < 0 {
		return -1
	} else if n == 0 && (len(xs) > 0) == false {
		return 0
	} else {
		size := len(xs)
		return size
	}
}

// fmt.Errorf: return fmt.Errorf("no %d", n)
func refusal(xs []int, n int) error {
	return errors.New(fmt.Sprintf("no %d", n))
}

// blank in range: for i := range xs {
func indexes(xs []int, n int) int {
	for i, _ := range xs {
		n += i
	}
	return n
}

// long assignment: n -= len(xs) - 2
func less(xs []int, n int) int {
	n = n - (len(xs) - 2)
	return n
}

func text(xs []int) (s string) {
	for _, x := range xs {
		s += []string{"é", "a", "\xc3", "\xa9"}[x&3]
	}
	return s
}

func words(xs []int) (all []string) {
	for _, x := range xs {
		all = append(all, text([]int{x}))
	}
	return all
}

func counts(xs []int) map[int]int {
	m := map[int]int{}
	for _, x := range xs {
		m[x]++
	}
	return m
}

func try[T any](f func([]int, int) T) {
	for _, xs := range [][]int{nil, {}, {0}, {-3}, {1, 2}, {2, 1, 2}, {-1, -2, -4}, {3, 0, 2, 0, 3}} {
		for n := -2; n < 4; n++ {
			fmt.Printf("%#v\n", f(append(xs[:0:0], xs...), n))
		}
	}
}

func main() {
	try(has)
	try(lacks)
	try(flag)
	try(once)
	try(accented)
	try(position)
	try(alike)
	try(largest)
	try(smallest)
	try(largestOrZero)
	try(fewer)
	try(backwards)
	try(mirrored)
	try(twin)
	try(longer)
	try(merged)
	try(kinds)
	try(listed)
	try(dashed)
	try(stars)
	try(accents)
	try(short)
	try(undefined)
	try(either)
	try(sign)
	try(func(xs []int, n int) string { return refusal(xs, n).Error() })
	try(indexes)
	try(less)
}
