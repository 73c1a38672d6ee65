package report

import (
	"io"

	"github.com/judge/judge/challenges/game"
	"github.com/judge/judge/judge/internal/replay"
)

// Replay writes a recorded match as one page that needs no other file and no
// network. To keep the page under 2 MB it shortens the bot's longest prints.
func Replay(w io.Writer, title string, match game.Match) error {
	page, err := replay.Page(title, match)
	if err == nil {
		_, err = io.WriteString(w, page)
	}
	return err
}
