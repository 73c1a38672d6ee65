package main

import (
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"math"
	"math/big"
	"os"
	"strings"
	"time"
)

type Level int

var errLevel = errors.New("no such level")

func (l Level) MarshalText() ([]byte, error) {
	if l > 5 {
		return nil, errLevel
	}
	return []byte("<" + strings.Repeat("*", int(l))), nil
}

func (l *Level) UnmarshalText(text []byte) error {
	if *l = Level(bytes.Count(text, []byte("*"))); *l > 5 {
		return errLevel
	}
	return nil
}

type Point struct{ X, Y int }

func (p *Point) MarshalJSON() ([]byte, error) { return fmt.Appendf(nil, `[ %d, %d ]`, p.X, p.Y), nil }

func (p *Point) UnmarshalJSON(text []byte) error {
	return json.Unmarshal(text, &[]any{&p.X, &p.Y})
}

type Broken struct{}

func (Broken) MarshalJSON() ([]byte, error) { return []byte("{"), nil }

type Even int

func (e Even) IsZero() bool { return e%2 == 0 }

type (
	ID   uint8
	Name string
	Base struct {
		ID    ID `json:"id"`
		Same  int
		Taken string
	}
	Other struct {
		Same int
		Won  int `json:"Taken"`
	}
	hidden struct{ Shown string }
	Record struct {
		Base
		*Other
		hidden
		Name     Name            `json:"name,omitempty"`
		Skip     int             `json:"-"`
		Dash     int             `json:"-,"`
		Odd      int             `json:"a b$,omitempty"`
		Count    int64           `json:",string"`
		Text     string          `json:",string"`
		Maybe    *bool           `json:",string,omitempty"`
		Even     Even            `json:",omitzero"`
		When     time.Time       `json:"when,omitzero"`
		Wait     time.Duration   `json:",omitempty"`
		Level    Level           `json:",omitempty"`
		At       Point           `json:",omitzero"`
		Raw      json.RawMessage `json:",omitempty"`
		Number   json.Number     `json:",omitempty"`
		Any      any             `json:",omitempty"`
		Bytes    []byte          `json:",omitempty"`
		Keys     map[Level]ID    `json:",omitempty"`
		Children []*Record       `json:",omitempty"`
		Big      *big.Int        `json:",omitempty"`
		private  int
	}
	Tree  map[string]Tree
	Chain struct{ Next *Chain }
	Sub   struct{ Items []int }
)

type Wrapped struct{ Name string }

func (w Wrapped) MarshalJSON() ([]byte, error) {
	type plain Wrapped
	return json.Marshal(struct {
		plain
		Kind string `json:"kind"`
	}{plain(w), "wrapped"})
}

func marshal() {
	yes, loop, self := true, &Chain{}, Tree{}
	loop.Next, self["self"] = loop, self
	full := Record{
		Base: Base{1, 2, "lost"}, Other: &Other{3, 4}, hidden: hidden{"é<\u2028\xff"}, Name: "n", Odd: 1, Count: 5, Text: `"q"`, Maybe: &yes, Even: 3,
		When: time.Date(2020, 1, 2, 3, 4, 5, 6, time.UTC), Wait: time.Second, Level: 2, At: Point{1, 2}, Raw: []byte(`{ "a" : "<" }`), Number: "1e3",
		Any: []any{1.5, nil, Point{3, 4}}, Bytes: []byte("hi"), Keys: map[Level]ID{2: 1, 1: 2}, Children: []*Record{nil, {Even: 2}}, Big: big.NewInt(7),
	}
	for _, x := range []any{
		nil, 1e21, float32(0.1), full, &full, []Point{{1, 2}}, map[string]Point{"p": {}}, (*Point)(nil), []ID{1, 2}, [2]byte{1, 2}, []int(nil), []int{},
		map[int]string{10: "a", 9: "b", -1: ""}, map[Name]any(nil), Tree{"a": {"b": nil}}, Wrapped{"w"}, io.EOF, struct{ Err error }{errLevel}, struct{ time.Time }{},
		math.NaN(), []float32{float32(math.Inf(1))}, make(chan Name), struct{ F func(ID) }{}, map[Point]int{}, 1i, loop, self, Level(9), map[Level]int{9: 1}, Broken{},
		json.Number("x"), json.RawMessage(nil), struct{ M json.Marshaler }{}, struct{ M json.Marshaler }{Wrapped{}}, map[bool]int(nil),
	} {
		text, err := json.Marshal(x)
		fmt.Printf("%s %T %[2]v %t\n", text, err, errors.Is(err, errLevel))
	}
	text, _ := json.MarshalIndent(&full, ">", "\t")
	fmt.Printf("%s\n", text)
	var back Record
	fmt.Println(json.Unmarshal(bytes.ReplaceAll(text, []byte("\n>"), nil), &back))
	out := json.NewEncoder(os.Stdout)
	out.SetEscapeHTML(false)
	fmt.Println(out.Encode(&back), out.Encode(loop))
	out.SetIndent("", " ")
	out.Encode(map[string]any{"a": []int{}, "b": Sub{[]int{1}}})
}

func show(text string, target any) {
	err := json.Unmarshal([]byte(text), target)
	after, _ := json.Marshal(target)
	fmt.Printf("%s: %s %T %[3]v", text, after, err)
	if mismatch := new(json.UnmarshalTypeError); errors.As(err, &mismatch) {
		fmt.Printf(" %+v", *mismatch)
	}
	if syntax := new(json.SyntaxError); errors.As(err, &syntax) {
		fmt.Print(" at ", syntax.Offset)
	}
	fmt.Println()
}

func unmarshal() {
	for _, text := range []string{
		``, `{"id":1,}`, `null`, `[]`, `"x"`, `{"ID":7,"NAME":"\u00e9","shown":"s","Same":1,"Taken":2,"-":3,"Skip":4,"private":5,"else":[{"a":"]"}]}`,
		`{"id":256,"name":1}`, `{"id":-1}`, `{"id": 1.5}`, `{"id":"1"}`, `{"name":{}}`, `{"name":true}`, `{"Taken":[1]}`, `{"Children":[null,{"Children":[{"id":{}}]}]}`, `{"Children":{}}`,
		`{"Count":"12","Maybe":"true","Text":"\"t\""}`, `{"Count":12,"id":1}`, `{"Count":"x","id":1}`, `{"Count":"1.5","id":1}`, `{"Count":"","id":1}`, `{"Count":"true","id":1}`,
		`{"Maybe":"null","Count":null}`, `{"Maybe":"1","id":1}`, `{"Text":"t","id":1}`, `{"when":"2020-01-02T03:04:05Z"}`, `{"when":"today","id":1}`, `{"when":5}`, `{"Wait":"1s"}`,
		`{"Level":"**"}`, `{"Level":"*******","id":1}`, `{"Level":2}`, `{"Level":null}`, `{"At":[1,2]}`, `{"At":[1,"2"]}`, `{"At":null}`, `{"Raw":[1, 2],"Number":1.50}`, `{"Raw":null}`,
		`{"Number":"12"}`, `{"Number":"x"}`, `{"Number":true}`, `{"Any":{"a":[1,"b",null,true,{}]}}`, `{"Any":1e999}`, `{"Any":[1e999,1]}`, `{"Bytes":"aGk="}`, `{"Bytes":"!","id":1}`,
		`{"Bytes":[1,2]}`, `{"Bytes":1}`, `{"Keys":{"**":1,"*":2}}`, `{"Keys":{"*":"x"}}`, `{"Big":123456789012345678901234567890}`, `{"id":1,"id":2}`,
	} {
		show(text, new(Record))
	}
	number, list := 1, []Sub{{[]int{1}}, {[]int{2}}}
	var held, itself any = &number, nil
	itself = &itself
	show(`1`, nil)
	show(`1`, number)
	show(`1`, (*Record)(nil))
	show(`2`, &held)
	show(`null`, &held)
	show(`3`, &itself)
	show(`[{}]`, &list)
	show(`[{},{},{}]`, &list)
	show(`[]`, &list)
	show(`[1]`, &[2]int{5, 6})
	show(`[1,2,3]`, &[2]int{})
	show(`{"1":1,"x":2,"300":3}`, &map[int8]Name{0: "kept"})
	show(`{"1":1, "x":2}`, new(map[ID]int))
	show(`{}`, new(map[Point]int))
	show(`{"a":{"b":{}},"c":null}`, new(Tree))
	show(`{"Next":{"Next":1}}`, new(Chain))
	show(`{"Shown":"x"}`, new(struct{ *hidden }))
	show(`{"A":1}`, new(struct{ A fmt.Stringer }))
	show(`{"A":"x"}`, new(struct{ A **int }))
	show(`[1]`, new(Level))
	show(`1`, new(complex64))
	var anything any
	json.Unmarshal([]byte(`{"a":[1,{"b":null}]}`), &anything)
	fmt.Printf("%#v %T\n", anything, anything.(map[string]any)["a"].([]any)[0])
}

func streams() {
	in := json.NewDecoder(strings.NewReader(`{"Items":[1]}  {"Other":1} ` + "\n" + ` {"Items":"x"} [12345678901234567890] [{"Items":[2]}, 3] {"Items":`))
	in.DisallowUnknownFields()
	in.UseNumber()
	for range 3 {
		var s Sub
		err := in.Decode(&s)
		fmt.Printf("%v %+v %d\n", s, err, in.InputOffset())
		if mismatch, ok := err.(*json.UnmarshalTypeError); ok {
			fmt.Println(mismatch.Offset, mismatch.Type.Kind())
		}
	}
	var numbers []any
	in.Decode(&numbers)
	fmt.Println(numbers[0].(json.Number).Float64())
	token, _ := in.Token()
	fmt.Println(token == json.Delim('['))
	for in.More() {
		var x any
		fmt.Println(in.Decode(&x), x)
	}
	fmt.Println(in.Token())
	fmt.Println(in.Decode(new(any)) == io.ErrUnexpectedEOF, json.NewDecoder(new(bytes.Buffer)).Decode(new(any)) == io.EOF)
}

func main() {
	marshal()
	unmarshal()
	streams()
}
