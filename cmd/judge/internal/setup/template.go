package setup

import (
	"bytes"
	"embed"
	"strings"
	"text/template"
)

// templates mark their fields with [[ and ]], since workflows have a use for braces.
//
//go:embed templates
var templates embed.FS

// fields are what a template can name.
type fields struct {
	Options
	Platform string
	Levels   string // the path of the levels in the setup; empty for the built-in ones
}

// URL is where the judge is fetched from, or empty if the setup carries it.
func (f fields) URL() string { return f.Judge.url }

// SHA256 is the hash of what is fetched.
func (f fields) SHA256() string { return f.Judge.sha256 }

// Job names the sharded job of a workflow, and its script.
func (f fields) Job() string {
	if f.Level != "" {
		return "play"
	}
	return "grade"
}

// Output names the folder that a sharded workflow leaves.
func (f fields) Output() string {
	if f.Level != "" {
		return "standings"
	}
	return "grades"
}

// ShardNumbers counts the shards from 1.
func (f fields) ShardNumbers() []int {
	numbers := make([]int, f.Shards)
	for i := range numbers {
		numbers[i] = i + 1
	}
	return numbers
}

func (f fields) render(name string) ([]byte, error) {
	parsed, err := template.New(name).Delims("[[", "]]").Funcs(template.FuncMap{"quote": shellQuote}).ParseFS(templates, "templates/"+name)
	if err != nil {
		return nil, err
	}
	var text bytes.Buffer
	err = parsed.Execute(&text, f)
	return text.Bytes(), err
}

// shellQuote makes text one word, in which the shell expands nothing.
func shellQuote(text string) string {
	return "'" + strings.ReplaceAll(text, "'", `'\''`) + "'"
}
