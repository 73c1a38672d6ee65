package classroom

import (
	"encoding/json"
	"io"
	"os"
	"path/filepath"

	"github.com/judge/judge/internal/atomicfile"
)

// TournamentVersion is the version of the JSON form of a Tournament.
const TournamentVersion = 1

const tournamentFile = "tournament.json"

// A Tournament is the results of PlayTournament. Its JSON holds nothing of where,
// when or in how many runs it was played, and none of a bot's code. Close it after use.
type Tournament struct {
	Version      int              `json:"version"`
	Level        string           `json:"level"`
	Title        string           `json:"title"`
	LevelHash    string           `json:"level_hash"`
	Seed         string           `json:"seed"`
	JudgeVersion string           `json:"judge_version"`
	Format       TournamentFormat `json:"format"`
	Rounds       int              `json:"rounds"`
	Groups       []string         `json:"groups"`          // whose map each round is played on
	Teams        []string         `json:"teams,omitempty"` // what TournamentMatch.Bots play as
	Seats        int              `json:"seats"`
	// Shard is set if only a part of the matches was played. Then nobody is ranked.
	Shard     Shard             `json:"shard,omitzero"`
	Standings []Standing        `json:"standings"` // best first, and then those who could not play
	Matches   []TournamentMatch `json:"matches"`

	// Played and Reused count the matches that this run played, and those that it found saved.
	Played, Reused int      `json:"-"`
	Warnings       []string `json:"-"` // for the teacher

	class *Class // for the output folder and what is saved there
}

// A TournamentFormat is the way in which bots are compared.
type TournamentFormat string

// The formats. A round is one deal.
const (
	AllPairs TournamentFormat = "all-pairs" // in each round, every pair plays from both sides
	Rings    TournamentFormat = "rings"     // in each round, a bot plays two others from both sides
	SameMaps TournamentFormat = "same-maps" // in each round, every bot plays alone, and the scores are compared
)

// A BotStatus says whether a bot played, or why not.
type BotStatus string

// The statuses.
const (
	BotRanked       BotStatus = "ranked"
	BotMissing      BotStatus = "missing"
	BotCompileError BotStatus = "compile-error"
	BotRunsAway     BotStatus = "runs-away"
	BotJudgeError   BotStatus = "judge-error"
)

// A Standing is one bot's row.
type Standing struct {
	Rank    int       `json:"rank,omitempty"` // shared by bots that tie
	Student string    `json:"student"`
	Name    string    `json:"name,omitempty"` // from the roster
	Builtin bool      `json:"builtin,omitempty"`
	Status  BotStatus `json:"status"`
	// Reason says why the bot did not play, or what its forfeits were. Others may read it.
	Reason string  `json:"reason,omitempty"`
	Rating *Rating `json:"rating,omitempty"`

	Won      int `json:"won"`
	Drawn    int `json:"drawn"`
	Lost     int `json:"lost"`
	Forfeits int `json:"forfeits"`
	Margin   int `json:"margin"` // its scores less its opponents', added up

	SourceHash string `json:"source_hash,omitempty"`
	// SameAs is the first student whose code differs from this one's only in comments and layout.
	SameAs string `json:"same_as,omitempty"`
	// Detail is the message behind Reason. It may quote code, so it is for the teacher alone.
	Detail string `json:"-"`
}

// A Rating is on Elo's scale, with a mean of 1500.
type Rating struct {
	Value int `json:"value"`
	Low   int `json:"low"` // of the 95% interval
	High  int `json:"high"`
}

// A TournamentMatch is one game: of two bots, or in SameMaps of one.
type TournamentMatch struct {
	Round   int      `json:"round"`
	Bots    []string `json:"bots"`
	Scores  []int    `json:"scores,omitempty"` // by bot; none after a forfeit
	Winner  string   `json:"winner,omitempty"`
	Forfeit *Forfeit `json:"forfeit,omitempty"`
	// Replay names the replay among what is saved, if the match has one.
	Replay string `json:"replay,omitempty"`
}

// A savedReplay is kept apart from its match, and its painter from it, by the hashes of their contents.
type savedReplay struct{ Painter, Packed string }

func replayKey(hash string) string  { return "replay-" + hash }
func painterKey(hash string) string { return "painter-" + hash }

// Replay returns a match as the player in a page takes it, and the JavaScript that
// draws it. Both are empty if the match has no replay.
func (t *Tournament) Replay(m TournamentMatch) (packed, painter string) {
	var saved savedReplay
	if !t.class.saved.Get(replayKey(m.Replay), &saved) || !t.class.saved.Get(painterKey(saved.Painter), &painter) {
		return "", ""
	}
	return saved.Packed, painter
}

// Save writes tournament.json into the output folder.
func (t *Tournament) Save() error {
	if err := os.MkdirAll(t.class.out, 0o777); err != nil {
		return err
	}
	return atomicfile.Stream(filepath.Join(t.class.out, tournamentFile), 0o666, func(w io.Writer) error {
		encoder := json.NewEncoder(w)
		encoder.SetIndent("", "  ")
		return encoder.Encode(t)
	})
}

// Close releases the saved replays.
func (t *Tournament) Close() error { return t.class.Close() }
