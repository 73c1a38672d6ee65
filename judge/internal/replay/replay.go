// Package replay shows recorded matches in a browser.
//
// [Page] is one match as a page. A page with many matches of one game holds one
// [Player], and each match as [Pack] returns it.
package replay

import (
	"bytes"
	"compress/flate"
	_ "embed" // the page's parts
	"encoding/base64"
	"errors"
	"html"
	"strings"

	"github.com/judge/judge/challenges/game"
	"github.com/judge/judge/internal/safetext"
)

var (
	//go:embed page.html
	pageHTML string
	//go:embed player.html
	playerHTML string
	//go:embed player.css
	playerCSS string
	//go:embed player.js
	playerJS string
	//go:embed sketch.js
	sketchJS string
)

// Page returns a page that needs no other file and no network.
func Page(title string, match game.Match) (string, error) {
	data, err := encode(match)
	if err != nil {
		return "", err
	}
	// Package json escapes every "<", so nothing in the data can end its element.
	return strings.NewReplacer(
		"{{title}}", html.EscapeString(safetext.Clean(title)),
		"{{player}}", Player(match.Replay.Painter),
		"{{data}}", string(data),
	).Replace(pageHTML), nil
}

// Player returns the HTML of the element #replay, with its style and scripts,
// for the matches that painter draws. Once the element is visible, the page calls
// replayPlayer.open(packed) to show a match, and replayPlayer.pause() on hiding it.
func Player(painter string) string {
	return strings.NewReplacer(
		"/*{{style}}*/", playerCSS,
		"/*{{sketch}}*/", sketchJS,
		"/*{{painter}}*/", painter,
		"/*{{player}}*/", playerJS,
	).Replace(playerHTML)
}

// Pack returns a match for replayPlayer.open: compressed, in base 64, and without its painter.
func Pack(match game.Match) (string, error) {
	data, err := encode(match)
	if err != nil {
		return "", err
	}
	var packed bytes.Buffer
	compressor, err := flate.NewWriter(&packed, flate.BestCompression)
	if err != nil {
		return "", err
	}
	_, err = compressor.Write(data)
	err = errors.Join(err, compressor.Close())
	return base64.StdEncoding.EncodeToString(packed.Bytes()), err
}
