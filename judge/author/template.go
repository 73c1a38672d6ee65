package author

import (
	"embed"
	"fmt"

	"github.com/judge/judge/levels"
)

//go:embed templates/*.yaml
var templates embed.FS

// Template returns a commented level of the given kind, which passes Check.
func Template(kind levels.Kind) (string, error) {
	text, err := templates.ReadFile("templates/" + string(kind) + ".yaml")
	if err != nil {
		return "", fmt.Errorf("%q is not a kind of level; choose from %s, %s, %s and %s", kind, levels.Function, levels.Program, levels.Game, levels.Tests)
	}
	return string(text), nil
}
