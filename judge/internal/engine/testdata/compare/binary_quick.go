package main

import (
	"bytes"
	"encoding/binary"
	"errors"
	"fmt"
	"math/rand"
	"reflect"
	"testing/quick"
)

type (
	Kind   uint16
	Header struct {
		Magic [2]byte
		Kind  Kind
		_     [2]byte
		Scale float32
		OK    bool
	}
	Loose struct{ N int }
	List  struct {
		Value Small
		Next  *List
	}
	Small int
)

func (Small) Generate(r *rand.Rand, size int) reflect.Value {
	return reflect.ValueOf(Small(r.Intn(size)))
}

func encodings() {
	var buffer bytes.Buffer
	for _, x := range []any{Header{Magic: [2]byte{1, 2}, Kind: 3, Scale: 1, OK: true}, []Kind{1, 2}, &[]int8{-1}, Kind(7), 1, "a", Loose{}, []Loose{{}}, &List{}, struct{ a uint8 }{9}} {
		fmt.Println(binary.Size(x), binary.Write(&buffer, binary.BigEndian, x))
	}
	fmt.Printf("% x\n", buffer.Bytes())
	var header Header
	kinds := make([]Kind, 2)
	for _, x := range []any{&header, kinds, header, new(Loose), new(uint64), new(uint8)} {
		fmt.Println(binary.Read(&buffer, binary.LittleEndian, x))
	}
	var order binary.ByteOrder = binary.LittleEndian
	text, _ := binary.Append(nil, order, kinds)
	fmt.Println(header, text, order.Uint16(text), order, order == binary.LittleEndian, binary.BigEndian.AppendUint32(nil, 5))
	fmt.Println(binary.Decode(text, binary.NativeEndian, &header))
	fmt.Println(binary.ReadUvarint(bytes.NewReader(binary.AppendUvarint(nil, 300))))
	fmt.Printf("%T %#v\n", binary.BigEndian, binary.BigEndian)
}

func properties() {
	seeded := func() *quick.Config { return &quick.Config{Rand: rand.New(rand.NewSource(1)), MaxCount: 20} }
	fmt.Println(quick.Check(func(a, b uint8) bool { return a+b == b+a }, nil))
	err := quick.Check(func(k Kind, l *Loose, m map[bool]int8, s Small) bool { return k%4 != 0 || l != nil && s < 0 }, &quick.Config{MaxCountScale: 3})
	var failure *quick.CheckError
	fmt.Printf("%t %T\n", errors.As(err, &failure), failure.In[0])
	fmt.Println(quick.Check(func(k Kind, l Loose, s []int8, m Small) bool { return k%4 != 0 }, seeded()))
	fmt.Println(quick.CheckEqual(func(s string) int { return len(s) }, func(s string) int { return len([]rune(s)) }, seeded()))
	fmt.Println(quick.Check(func(l List) bool { return l.Value < 50 && (l.Next == nil || l.Next.Value < 50) }, seeded()))
	fmt.Println(quick.Check(func(n int) bool { return n != 7 }, &quick.Config{Values: func(args []reflect.Value, _ *rand.Rand) { args[0] = reflect.ValueOf(7) }}))
	for _, f := range []any{1, func() {}, func() int { return 0 }, func(int, []error) bool { return true }} {
		fmt.Printf("%T %[1]v\n", quick.Check(f, seeded()))
	}
}

func main() {
	encodings()
	properties()
}
