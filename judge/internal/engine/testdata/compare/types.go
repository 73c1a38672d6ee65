package main

import "fmt"

type State func(int) (State, string)
type Nest []Nest
type Trie map[rune]Trie
type Forest struct {
	Name string
	Kids []Forest
}
type Link *Link
type Ring struct {
	next  *Ring
	cells [2]*Ring
	n     int
}
type Twin Ring
type Board struct {
	cells [300][300]int
	turn  int
}

var global [200][200]struct{ a, b int }

func (b *Board) at(x, y int) *int { return &b.cells[y][x] }

func even(n int) (State, string) { return odd, fmt.Sprint("even", n) }
func odd(n int) (State, string)  { return nil, fmt.Sprint("odd", n) }

func (t Trie) add(word string) {
	for _, r := range word {
		if t[r] == nil {
			t[r] = Trie{}
		}
		t = t[r]
	}
}

func (f *Forest) grow(name string) *Forest {
	f.Kids = append(f.Kids, Forest{Name: name})
	return &f.Kids[len(f.Kids)-1]
}

func each(yield func(int) bool) { _ = yield(1) && yield(2) }

func deferInLoop() (log string) {
	for i := range each {
		defer func() { log += fmt.Sprint(i) }()
	}
	return "end"
}

func main() {
	for state, text, i := State(even), "", 0; state != nil; i++ {
		state, text = state(i)
		fmt.Println(text)
	}
	nest := Nest{nil, {}, {{}, {}}}
	nest = append(nest[1:], nest...)
	fmt.Println(nest, len(nest[1]), nest[2] == nil)
	trie := Trie{}
	trie.add("ab")
	trie.add("ac")
	delete(trie['a'], 'b')
	fmt.Println(trie)
	var forest Forest
	forest.grow("a").grow("b")
	for i, kid := range forest.Kids {
		fmt.Printf("%d %+v\n", i, kid)
	}
	var link Link
	link = &link
	fmt.Println(**link == link)
	ring := &Ring{n: 1}
	ring.next, ring.cells[1] = ring, &Ring{n: 2}
	slot := &ring.cells[1]
	fmt.Println((*Twin)(ring).next.cells[1].n, (*slot).n, map[*Ring]int{ring: 3}[ring.next])

	var board Board
	for i := range 300 {
		*board.at(i, i) += i
		global[i%200][7].b += i
	}
	copied := board
	board = Board{}
	fmt.Println(copied.cells[299][299], board == Board{}, global[5][7], deferInLoop())
	z := complex(float32(1), 2)
	fmt.Println(z*z, real(z/z), complex128(z), float32(int64(1<<53+1<<29+1)), -uint8(len(nest)), []rune("é\xff"), string(rune(-1)))
}
