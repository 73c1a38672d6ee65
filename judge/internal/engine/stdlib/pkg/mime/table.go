// Package mime offers the parts of Go's own mime that never read the machine's table of types.
package mime

import (
	"strings"

	"github.com/judge/judge/judge/internal/engine/stdlib/bind"
)

//bind:only ErrInvalidMediaParameter FormatMediaType ParseMediaType

func table(bind.Runtime) bind.Table {
	return bind.Table{Funcs: map[string]any{"TypeByExtension": TypeByExtension}}
}

// TypeByExtension knows the common types of the web, and returns "" for any other.
func TypeByExtension(ext string) string {
	name, dotted := strings.CutPrefix(strings.ToLower(ext), ".")
	if !dotted {
		return ""
	}
	const text = "; charset=utf-8"
	switch name {
	case "css", "csv", "html", "xml":
		return "text/" + name + text
	case "htm":
		return "text/html" + text
	case "js", "mjs":
		return "text/javascript" + text
	case "txt":
		return "text/plain" + text
	case "json", "pdf", "wasm", "zip":
		return "application/" + name
	case "avif", "bmp", "gif", "jpeg", "png", "webp":
		return "image/" + name
	case "jpg":
		return "image/jpeg"
	case "svg":
		return "image/svg+xml"
	}
	return ""
}
