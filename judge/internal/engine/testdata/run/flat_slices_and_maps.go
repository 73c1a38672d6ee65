package main

import (
	"fmt"
	"strconv"
	"strings"
)

type point struct{ x, y int }

type entry struct {
	flag bool
	name string
	n    int32
}

func main() {
	var none []int
	shared := make([]entry, 1, 3)
	a := append(shared, entry{true, "a", 1})
	b := append(shared, entry{false, "b", 2}, entry{name: "c"})
	c := append(b, a[1])
	c[0].n = 9
	fmt.Println(a, b, c, cap(c), none[:0] == nil, b[3:] == nil, cap(b[3:]), b[1:1][:2])
	var empties []struct{}
	var bytes []byte
	for i := range 5 {
		empties, bytes = append(empties, struct{}{}), append(bytes, byte(i), 7)
		text := "héllo"[i:]
		fmt.Println(len(empties[i:]), bytes[i:i+2], len(text[:len(text)/2]), bytes[uint8(i):][0])
	}

	next, seen, names := map[int]int{1: 2, 2: 5}, map[point]bool{}, map[string]string{"a": "b"}
	var missing map[rune]int
	key, name := 1, "a"
	for range 3 {
		key, name = next[key], names[name]
		v, ok := next[key]
		seen[point{key, v}] = ok
		fmt.Println(key, name, v, ok, missing['x'], seen)
	}

	var builder strings.Builder
	for _, word := range []string{"12", "x", "é"} {
		n, err := strconv.Atoi(word)
		m, _ := strconv.Atoi("5")
		size, failure := builder.WriteString(word)
		fmt.Println(n, m, err, size, failure, strings.Index(word, "x"), strings.Index(word, "2"), builder.String())
	}
}
