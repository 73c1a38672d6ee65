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

// OnGitLab reports whether the workflow is GitLab's.
func (f fields) OnGitLab() bool { return strings.HasPrefix(f.Platform, "gitlab") }

// Runner is the machine for a job of GitHub's. An enterprise's server has only its owner's.
func (f fields) Runner() string {
	if f.Enterprise {
		return "[self-hosted, linux, x64]"
	}
	return "ubuntu-latest"
}

// Action names one of GitHub's actions, in a version that the server has. GitHub
// Enterprise Server stores artifacts in a way that github.com has retired.
func (f fields) Action(name string) string {
	versions := map[string]struct{ public, enterprise string }{
		"checkout": {"v6", "v4"}, "upload-artifact": {"v6", "v3"}, "download-artifact": {"v7", "v3"},
		"upload-pages-artifact": {"v3", "v2"}, "deploy-pages": {"v4", "v2"},
	}[name]
	if f.Enterprise {
		return "actions/" + name + "@" + versions.enterprise
	}
	return "actions/" + name + "@" + versions.public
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
