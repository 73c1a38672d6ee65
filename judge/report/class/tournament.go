package class

import (
	"cmp"
	_ "embed" // the page's parts
	"encoding/csv"
	"fmt"
	"html/template"
	"io"
	"os"
	"path/filepath"
	"slices"
	"strconv"

	"github.com/judge/judge/internal/atomicfile"
	"github.com/judge/judge/internal/safetext"
	"github.com/judge/judge/internal/sorting"
	"github.com/judge/judge/judge"
	"github.com/judge/judge/judge/classroom"
	"github.com/judge/judge/judge/internal/replay"
)

var (
	//go:embed tournament.html
	tournamentTemplate string
	//go:embed tournament.css
	tournamentStyle string
	//go:embed tournament.js
	tournamentScript string
)

// maxReplayBytes bounds the replays in a tournament's page.
const maxReplayBytes = 8 << 20

// WriteTournament puts standings.csv and tournament.html in dir. The whole class
// may see them: they have no seed, no email address, and nothing that a bot holds or prints.
func WriteTournament(dir string, t *classroom.Tournament) error {
	if err := os.MkdirAll(dir, 0o777); err != nil {
		return err
	}
	if err := atomicfile.Stream(filepath.Join(dir, "standings.csv"), 0o666, func(w io.Writer) error { return writeStandings(w, t) }); err != nil {
		return err
	}
	return atomicfile.Stream(filepath.Join(dir, "tournament.html"), 0o666, func(w io.Writer) error { return writeTournamentPage(w, t) })
}

// writeStandings defuses only the text, so that a negative number stays a number.
func writeStandings(w io.Writer, t *classroom.Tournament) error {
	rows := [][]string{{"rank", "student", "name", "rating", "low", "high", "won", "drawn", "lost", "forfeits", "margin", "status", "reason"}}
	for _, s := range t.Standings {
		numbers := make([]string, 9)
		if r := s.Rating; r != nil {
			for i, n := range []int{s.Rank, r.Value, r.Low, r.High, s.Won, s.Drawn, s.Lost, s.Forfeits, s.Margin} {
				numbers[i] = strconv.Itoa(n)
			}
		}
		rows = append(rows, slices.Concat(numbers[:1], []string{safetext.Cell(s.Student), safetext.Cell(s.Name)}, numbers[1:], []string{string(s.Status), safetext.Cell(s.Reason)}))
	}
	return csv.NewWriter(w).WriteAll(rows)
}

// A tournamentPage is what the template shows.
type tournamentPage struct {
	*classroom.Tournament
	Ranked, Absent []classroom.Standing
	Data           tournamentData
	Style          template.CSS
	Script         template.JS
	Player         template.HTML
}

// tournamentData is what tournament.js reads.
type tournamentData struct {
	Names   []string    `json:"names"` // in the order of the standings
	Teams   []string    `json:"teams"`
	Groups  []string    `json:"groups"`
	Matches []pageMatch `json:"matches"`
	Replays []string    `json:"replays"`
}

// A pageMatch has short keys, as there may be tens of thousands.
type pageMatch struct {
	Round   int    `json:"r"`
	Bots    []int  `json:"b"` // indexes of Names
	Scores  []int  `json:"s,omitempty"`
	Winner  *int   `json:"w,omitempty"`
	Forfeit string `json:"f,omitempty"`
	Replay  int    `json:"p,omitempty"` // 1 + an index of Replays
	// Uncounted is set after a judge-error, which counts for nobody.
	Uncounted bool `json:"u,omitempty"`
}

func writeTournamentPage(w io.Writer, t *classroom.Tournament) error {
	layout, err := template.New("").Funcs(template.FuncMap{"line": safetext.Line}).Parse(tournamentTemplate)
	if err != nil {
		return err
	}
	p := tournamentPage{Tournament: t, Style: template.CSS(tournamentStyle), Script: template.JS(tournamentScript)}
	p.Data = tournamentData{Names: []string{}, Teams: t.Teams, Groups: t.Groups, Matches: []pageMatch{}}
	place := map[string]int{}
	for i, s := range t.Standings {
		if s.Rating == nil {
			p.Absent = append(p.Absent, s)
			continue
		}
		p.Ranked, p.Data.Names, place[s.Student] = append(p.Ranked, s), append(p.Data.Names, safetext.Line(s.Student)), i
	}
	for _, m := range t.Matches {
		shown := pageMatch{Round: m.Round, Scores: m.Scores}
		for _, bot := range m.Bots {
			shown.Bots = append(shown.Bots, place[bot])
		}
		if m.Winner != "" {
			shown.Winner = new(place[m.Winner])
		}
		if m.Forfeit != nil {
			shown.Forfeit = safetext.Line(m.Forfeit.Bot + ": " + m.Forfeit.String())
			shown.Uncounted = m.Forfeit.Verdict == judge.JudgeError
		}
		p.Data.Matches = append(p.Data.Matches, shown)
	}
	p.addReplays()
	return layout.Execute(w, p)
}

// addReplays takes as many as fit: round by round, and in a round the best bots' first.
func (p *tournamentPage) addReplays() {
	shown := p.Data.Matches
	order := make([]int, len(shown))
	for i := range order {
		order[i] = i
	}
	sorting.Stable(order, func(a, b int) int {
		return cmp.Or(shown[a].Round-shown[b].Round, slices.Min(shown[a].Bots)-slices.Min(shown[b].Bots))
	})
	room := maxReplayBytes
	for _, i := range order {
		packed, painter := p.Replay(p.Matches[i])
		if room -= len(packed); room < 0 {
			return
		} else if packed == "" {
			continue
		}
		if p.Player == "" {
			p.Player = template.HTML(replay.Player(painter))
		}
		p.Data.Replays = append(p.Data.Replays, packed)
		shown[i].Replay = len(p.Data.Replays)
	}
}

// Method says how the bots were compared.
func (p tournamentPage) Method() string {
	switch p.Format {
	case classroom.SameMaps:
		return "In each round every bot played the same map alone, and its score was compared with every other's."
	case classroom.Rings:
		return "In each round a bot played two others, chosen at random, from both sides of the same deal."
	}
	return "In each round every pair played the same deal from both sides."
}

// Interval returns the style that places a rating on the scale of all of them.
func (p tournamentPage) Interval(r *classroom.Rating) template.CSS {
	low, high := r.Low, r.High
	for _, s := range p.Ranked {
		low, high = min(low, s.Rating.Low), max(high, s.Rating.High)
	}
	percent := func(rating int) int { return 100 * (rating - low) / max(1, high-low) }
	return template.CSS(fmt.Sprintf("--low:%d%%;--value:%d%%;--high:%d%%", percent(r.Low), percent(r.Value), percent(r.High)))
}
