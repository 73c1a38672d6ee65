package main

import (
	"bytes"
	"encoding/xml"
	"errors"
	"fmt"
	"io"
	"os"
	"strconv"
	"strings"
	"time"
)

type Colour int

func (c Colour) MarshalText() ([]byte, error) { return []byte([]string{"red", "green"}[c]), nil }

func (c *Colour) UnmarshalText(text []byte) error {
	if string(text) != "red" && string(text) != "green" {
		return errColour
	}
	*c = Colour(len(text) / 5)
	return nil
}

var errColour = errors.New("no such colour")

type Cents int

func (c Cents) MarshalXML(e *xml.Encoder, start xml.StartElement) error {
	start.Attr = append(start.Attr, xml.Attr{Name: xml.Name{Local: "unit"}, Value: "cent"})
	return e.EncodeElement(int(c), start)
}

func (c *Cents) UnmarshalXML(d *xml.Decoder, start xml.StartElement) error {
	var text string
	if err := d.DecodeElement(&text, &start); err != nil {
		return err
	}
	n, err := strconv.Atoi(text)
	*c = Cents(n + len(start.Attr))
	return err
}

type Flag bool

func (f Flag) MarshalXMLAttr(name xml.Name) (xml.Attr, error) {
	return xml.Attr{Name: name, Value: map[Flag]string{true: "yes", false: "no"}[f]}, nil
}

func (f *Flag) UnmarshalXMLAttr(a xml.Attr) error { *f = a.Value == "yes"; return nil }

type stamp struct {
	Made time.Time `xml:"made,attr"`
	ID   string
}

type Extra struct{ Shelf uint8 }

type Author struct {
	XMLName xml.Name `xml:"author"`
	Name    string   `xml:",chardata"`
	Lang    *string  `xml:"lang,attr"`
}

type Book struct {
	stamp
	*Extra
	ID      int      `xml:"ID"`
	Title   string   `xml:"info>title"`
	Tags    []string `xml:"info>tags>tag,omitempty"`
	Writer  Author
	Colour  Colour  `xml:"colour,attr"`
	Spine   *Colour `xml:"spine"`
	Price   Cents
	InStock Flag    `xml:"stock,attr"`
	Weight  float32 `xml:"weight,attr,omitempty"`
	Note    string  `xml:",comment"`
	Cover   []byte  `xml:"cover,omitempty"`
	Sequel  *Book   `xml:"sequel"`
	Skipped int     `xml:"-"`
	secret  string
}

type Node struct {
	XMLName  xml.Name
	Attrs    []xml.Attr `xml:",any,attr"`
	Inner    string     `xml:",innerxml"`
	Children []Node     `xml:",any"`
}

type Pair[T any] struct{ A, B T }

type lazy struct{}

func (*lazy) UnmarshalXML(*xml.Decoder, xml.StartElement) error { return nil }

type tokens []xml.Token

func (t *tokens) Token() (xml.Token, error) {
	if len(*t) == 0 {
		return nil, io.EOF
	}
	first := (*t)[0]
	*t = (*t)[1:]
	return first, nil
}

type Conflict struct {
	A string `xml:"a>b"`
	B string `xml:"a"`
}

type BadTag struct {
	A string `xml:"a,attr,chardata"`
}

type Misnamed struct {
	A Author `xml:"writer"`
}

func main() {
	lang, green := "en", Colour(1)
	book := Book{
		stamp: stamp{time.Date(2020, 1, 2, 3, 4, 5, 0, time.UTC), "hidden"}, Extra: &Extra{4}, ID: 7, Title: "A < B", Tags: []string{"x", "", "y"},
		Writer: Author{Name: "Ann & Bo", Lang: &lang}, Spine: &green, Price: 250, InStock: true, Weight: 0.1, Note: " new ",
		Cover: []byte("jpg"), Sequel: &Book{Title: "C"}, secret: "s",
	}
	text, err := xml.MarshalIndent(&book, "", "  ")
	fmt.Println(xml.Header+string(text), err)
	back := Book{secret: "kept"}
	fmt.Println(xml.Unmarshal(text, &back), back.Extra, *back.Spine, *back.Writer.Lang, back.Sequel.Title, back.Sequel.Extra == nil)
	back.Extra, back.Spine, back.Writer.Lang, back.Sequel = nil, nil, nil, nil
	fmt.Printf("%+v\n", back)

	for _, v := range []any{
		nil, 1, "a", green, Cents(3), []int{1, 2}, []Author{{Name: "a"}, {Name: "b"}}, Pair[int]{1, 2}, (*Book)(nil), Pair[any]{1.5, &Extra{}},
		map[string]int{}, struct{ A int }{}, Pair[chan int]{}, Pair[map[int]int]{}, []byte("x"), Conflict{}, BadTag{}, Misnamed{}, Node{},
		Node{XMLName: xml.Name{Space: "ns", Local: "n"}, Inner: "<raw/>"}, Pair[xml.Name]{}, Pair[[2]byte]{A: [2]byte{'a', 'b'}},
		struct {
			XMLName struct{} `xml:"c"`
			Text    string   `xml:",cdata"`
		}{Text: "a]]>b"},
	} {
		text, err := xml.Marshal(v)
		fmt.Printf("%s %v %T\n", text, err, err)
	}

	var node Node
	fmt.Println(xml.Unmarshal([]byte(`<a x="1" y="2"><b>t<c/></b><d xmlns="ns"/></a>`), &node), node)
	for _, c := range []struct {
		text string
		into any
	}{
		{"<Book><ID>x</ID></Book>", new(Book)}, {"<Book><Shelf>300</Shelf></Book>", new(Book)}, {`<Book colour="blue"/>`, new(Book)},
		{"<a>", new(Book)}, {"", new(Book)}, {"<a></b>", new(Book)}, {"<a/>", new(Author)}, {"<a/>", Book{}}, {"<a/>", (*Book)(nil)},
		{"<a/>", new(map[string]int)}, {"<a><b/></a>", new(lazy)}, {"<a/>", new(Conflict)}, {"<a/>", nil},
	} {
		err := xml.Unmarshal([]byte(c.text), c.into)
		fmt.Printf("%v %T %t\n", err, err, errors.Is(err, errColour))
	}

	d := xml.NewDecoder(strings.NewReader(`<?xml version="1.0" encoding="x"?><l><!--c--><n> 1 </n>&nbsp;<n></n><br></l>`))
	d.Strict, d.Entity, d.AutoClose = false, xml.HTMLEntity, xml.HTMLAutoClose
	d.CharsetReader = func(charset string, in io.Reader) (io.Reader, error) { fmt.Println(charset); return in, nil }
	var numbers []int
	var seen tokens
	for {
		token, err := d.Token()
		if err != nil {
			fmt.Println(err, numbers)
			break
		}
		if start, ok := token.(xml.StartElement); ok && start.Name.Local == "n" {
			fmt.Println(d.DecodeElement(&numbers, &start))
		} else {
			seen = append(seen, xml.CopyToken(token))
			fmt.Printf("%T ", token)
		}
	}
	e := xml.NewEncoder(os.Stdout)
	for _, token := range seen {
		e.EncodeToken(token)
	}
	fmt.Println(e.EncodeToken(Extra{}), e.Encode(Extra{1}), e.Close())
	var list struct {
		XMLName  xml.Name
		Children []string `xml:"br"`
	}
	fmt.Println(xml.NewTokenDecoder(&seen).Decode(&list), list.XMLName, len(list.Children))
	var escaped bytes.Buffer
	fmt.Println(xml.EscapeText(&escaped, []byte("<'>")), &escaped)
}
