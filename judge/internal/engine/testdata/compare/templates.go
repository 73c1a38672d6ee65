package main

import (
	"errors"
	"fmt"
	html "html/template"
	"iter"
	"maps"
	"os"
	"slices"
	"strings"
	"testing/fstest"
	"text/template"
	"time"
)

type Celsius float64

func (c Celsius) String() string { return fmt.Sprintf("%.1f°C", float64(c)) }

type Base struct{ ID int }

func (b Base) Label() string { return fmt.Sprint("#", b.ID) }

type Tag struct{ Name string }

func (t *Tag) String() string { return "<" + t.Name + ">" }

type Post struct {
	Base
	*Tag
	Title  string
	Tags   []Tag
	Scores map[string]int
	Any    map[string]any
	Next   *Post
	Heat   Celsius
	When   time.Time
	Err    error
	Grid   [3]int
	Add    func(int, int) int
	Body   html.HTML
	hidden string
}

var errNo = errors.New("no")

func (p *Post) Slug() string { return strings.ToLower(p.Title) }
func (p Post) Repeat(n uint8, parts ...string) string {
	return strings.Repeat(strings.Join(parts, "-"), int(n))
}
func (p Post) Fail() (string, error)                      { return "", errNo }
func (p Post) Crash() string                              { return p.Next.Title }
func (p Post) Nothing()                                   {}
func (p Post) Names() iter.Seq[string]                    { return slices.Values([]string{"a", "b"}) }
func (p Post) Pairs() iter.Seq2[int, Tag]                 { return slices.All(p.Tags) }
func (p Post) Warm(c Celsius, t *Tag, s fmt.Stringer) any { return fmt.Sprint(c, t, s) }
func (p Post) secret() string                             { return p.hidden }

func (p Post) Queue() chan int {
	c := make(chan int, 2)
	c <- 4
	c <- 5
	close(c)
	return c
}

func main() {
	post := &Post{
		Base: Base{7}, Title: "Tom & \"Jerry\"", Tags: []Tag{{"x"}, {"y"}}, Scores: map[string]int{"b": 2, "a": 1}, Heat: 21.55,
		Any: map[string]any{"n": nil, "list": []any{1, "<two>"}, "tag": &Tag{"z"}}, When: time.Date(2020, 1, 2, 0, 0, 0, 0, time.UTC),
		Grid: [3]int{1, 2, 3}, Add: func(a, b int) int { return a + b }, Body: "<b>hi</b>", hidden: "h",
	}
	funcs := template.FuncMap{
		"upper": strings.ToUpper, "inc": func(n int) int { return n + 1 }, "tag": func(name string) Base { return Base{len(name)} },
		"keys": func(m map[string]int) []string { return slices.Sorted(maps.Keys(m)) }, "boom": func() int { panic("boom") },
		"js": func(s string) string { return "own " + s },
	}
	for _, text := range strings.Split(`{{.Title}} {{.ID}} {{.Label}} {{.Slug}} {{.Heat}} {{.When.Format "2006"}} {{.When.Month}} {{.Err}} {{.Next}} {{.Body}}
{{range $i, $t := .Tags}}{{if $i}}, {{end}}{{inc $i}}={{$t}} {{.Name}}{{$.ID}}{{end}} {{.Tags}}
{{range $k, $v := .Scores}}{{$k}}{{$v}}{{end}} {{.Scores.a}} {{.Scores.zz}} {{index .Scores "zz"}} {{keys .Scores}}
{{range .Any.none}}x{{else}}none{{end}} {{.Any.n}} {{.Any.tag.Name}} {{index .Any.list 1}} {{.Any.zz.yy}}
{{range 5}}{{if eq . 1}}{{continue}}{{else if eq . 3 9}}{{break}}{{end}}{{.}}{{end}}
{{range .Names}}{{.}}{{end}}{{range $i, $t := .Pairs}}{{$i}}{{.Name}}{{end}}{{range .Pairs}}{{.}}{{end}}{{range $i, $n := .Queue}}{{$i}}{{$n}}{{end}}
{{$n := 0}}{{range .Grid}}{{$n = inc $n}}{{end}}{{$n}} {{with $x := .Next}}a{{else with .Tags}}{{len .}}{{end}}
{{.Title | upper | printf "%q %d" | len}} {{.Repeat 2 "a" "b"}} {{"c" | .Repeat 1}} {{(tag "abc").Label}} {{call .Add 1 2}}
{{and 1 0 boom}} {{or "" .ID boom}} {{not .Tags}} {{1 | and 2}} {{lt .ID 8}} {{ge .Heat 2.5}} {{ne .Title "a"}} {{eq .Next nil}} {{eq .Base .Base}}
{{slice .Title 1 3}} {{slice .Grid 1}} {{slice .Tags 0 1 2}} {{index .Title 0}} {{len .Scores}} {{1e3}} {{0x1e}} {{'a'}} {{2i}} {{printf "%T" 1.0}}
{{.Title | html}} {{urlquery .Title 1}} {{js "a"}} {{print 1 2 "a" nil}} {{println .Heat}} {{.Warm 3 (index .Tags 0) .Heat}}
{{define "r"}}{{if .}}{{index . 0}}{{template "r" slice . 1}}{{end}}{{end}}{{template "r" .Any.list}}{{block "b" .ID}}[{{.}}]{{end}}
<a href="/p?t={{.Title}}" title='{{template "t" .}}' onclick="f({{.Title}})" style="color: {{.Title}}">{{define "t"}}{{.Body}}{{end}}
<script>var p = {{.Scores}}, q = {{.Tags}}, h = {{.Heat}}, w = {{.When}}, n = {{.Any.n}}, s = "{{.Title}}"</script><!-- c -->
<a href="{{"javascript:x"}}" {{if .ID}}class="{{end}}
<a href="{{.Title}}
a{{.hidden}}
{{.secret}}
<script>{{.Tag}}</script>
{{.Missing}}
{{.Name}}
{{.Next.Title}}
{{.Next.Slug}}
{{.Next.Missing}}
{{.Err.Error}}
{{.Any.n.x}}
{{.Fail}}
{{.Crash}}
{{.Nothing}}
{{boom}}
{{.Title 1}}
{{.Scores.a 1}}
{{.Repeat}}
{{.Repeat "a"}}
{{inc 1 2}}
{{inc .Title}}
{{inc 1.5}}
{{inc nil}}
{{call .Add 1}}
{{call .Add 1 "a"}}
{{call .ID}}
{{1 2}}
{{nil}}
{{len 3}}
{{len .Any.zz}}
{{index .Tags 2}}
{{index .Tags 5}}
{{index .Scores 1}}
{{slice .Title 3 1}}
{{eq .ID "7"}}
{{gt .Heat 20}}
{{lt .Tags 1}}
{{eq .Scores .Scores}}
{{range .Title}}{{end}}
{{range $a, $b := 3}}{{end}}
{{template "none"}}
{{unknown}}
{{if}}`, "\n") {
		t, err := template.New("t1").Funcs(funcs).Parse(text)
		if err == nil {
			err = t.Execute(os.Stdout, post)
		}
		fmt.Printf(" | %v %T %t\n", err, err, errors.Is(err, errNo))
		h, err := html.New("t2").Funcs(funcs).Parse(text)
		if err == nil {
			err = h.Execute(os.Stdout, post)
		}
		fmt.Printf(" | %v %T\n", err, err)
	}

	base := template.Must(template.New("o").Delims("[", "]").Funcs(funcs).Parse("[.a] [upper `x`]"))
	for _, option := range []string{"default", "zero", "error"} {
		clone := template.Must(base.Clone()).Option("missingkey=" + option)
		fmt.Println(clone.Execute(os.Stdout, map[string]int{}), clone.Execute(os.Stdout, nil), len(clone.Templates()))
	}
	fmt.Println(template.Must(template.New("v").Parse("{{.Slug}}")).Execute(os.Stdout, *post))
	fmt.Println(template.New("e").Execute(os.Stdout, 1), html.New("e").Execute(os.Stdout, 1), base.ExecuteTemplate(os.Stdout, "no", 1))

	files := fstest.MapFS{"t/a.html": {Data: []byte(`<p>{{template "b.html" .}}</p>`)}, "t/b.html": {Data: []byte("{{.Title}}")}}
	pages := html.Must(html.ParseFS(files, "t/*.html"))
	for _, name := range []string{"a.html", "b.html", "a.html", "c.html"} {
		fmt.Println(pages.ExecuteTemplate(os.Stdout, name, post))
	}
	fmt.Println(pages.Parse("late"))
	fmt.Println(template.ParseFiles("missing.txt"))
	fmt.Println(html.ParseGlob("missing*.txt"))
	fmt.Println(template.HTMLEscaper(&post.Tags[0], post.Heat))
	fmt.Println(template.IsTrue(post.Next))
	defer func() { fmt.Println(recover()) }()
	base.Funcs(template.FuncMap{"f": func() {}})
}
