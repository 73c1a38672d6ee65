package classroom

import (
	"encoding/json"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
)

// HoldsTournament reports whether dir is the output folder of a tournament, and not of Grade.
func HoldsTournament(dir string) bool {
	_, tournamentErr := os.Stat(filepath.Join(dir, tournamentFile))
	_, gradesErr := os.Stat(filepath.Join(dir, resultsFile))
	return tournamentErr == nil && gradesErr != nil
}

// MergeTournament is Merge for the shards of a tournament.
func MergeTournament(dirs []string, out string) (*Tournament, error) {
	var whole *Tournament
	found := shardSet{}
	for _, dir := range dirs {
		shard, err := readTournament(dir, out)
		if err != nil {
			return nil, err
		}
		if whole == nil {
			whole = shard
		} else if what := whole.difference(shard); what != "" {
			return nil, fmt.Errorf("%s and %s were played with different %s; play every shard in the same way", dirs[0], dir, what)
		} else {
			whole.Matches = append(whole.Matches, shard.Matches...)
		}
		if err := found.add(dir, shard.Shard); err != nil {
			return nil, err
		}
	}
	if whole == nil {
		return nil, errors.New("there are no shards to merge")
	}
	err := found.complete(whole.Shard.Count, "tournament")
	if err != nil {
		return nil, err
	}
	if whole.class, err = openClass(out); err != nil {
		return nil, err
	}
	for _, dir := range dirs {
		if err := whole.class.copySaved(dir, "page lacks its replays"); err != nil {
			return nil, errors.Join(err, whole.Close())
		}
	}
	whole.Shard, whole.Warnings = Shard{}, whole.class.Warnings
	whole.rank()
	return whole, nil
}

func readTournament(dir, out string) (*Tournament, error) {
	if err := checkShardDir(dir, out); err != nil {
		return nil, err
	}
	path := filepath.Join(dir, tournamentFile)
	data, err := os.ReadFile(path)
	if errors.Is(err, fs.ErrNotExist) {
		return nil, fmt.Errorf("%s has no %s; its shard is missing, or did not finish", dir, tournamentFile)
	} else if err != nil {
		return nil, err
	}
	t := &Tournament{}
	switch err := json.Unmarshal(data, t); {
	case t.Version > TournamentVersion:
		return nil, fmt.Errorf("%s: %w", path, errNewer)
	case err != nil || !t.consistent():
		return nil, fmt.Errorf("%s is damaged, or was not written by judge tournament", path)
	case !t.Shard.valid():
		return nil, fmt.Errorf("%s holds a whole tournament; only the output of judge tournament --shard can be merged", dir)
	}
	return t, nil
}

// consistent reports whether every match has a result, and is of bots that play.
func (t *Tournament) consistent() bool {
	plays := map[string]bool{}
	for _, s := range t.Standings {
		plays[s.Student] = s.Status == BotRanked
	}
	size := 2
	if t.Format == SameMaps {
		size = 1
	}
	return t.Version > 0 && len(t.Groups) == t.Rounds && !slices.ContainsFunc(t.Matches, func(m TournamentMatch) bool {
		return len(m.Bots) != size || !plays[m.Bots[0]] || !plays[m.Bots[size-1]] || m.Round < 1 || m.Round > t.Rounds ||
			m.Forfeit == nil && len(m.Scores) != size || m.Forfeit != nil && !slices.Contains(m.Bots, m.Forfeit.Bot)
	})
}

func (t *Tournament) origin() origin { return origin{t.Shard.Count, t.Seed, t.JudgeVersion} }

// difference names what keeps two shards from being parts of one run.
func (t *Tournament) difference(other *Tournament) string {
	switch what := t.origin().difference(other.origin()); {
	case what != "":
		return what
	case t.Level != other.Level || t.LevelHash != other.LevelHash:
		return "levels"
	case t.Seats != other.Seats || !slices.Equal(t.Groups, other.Groups):
		return "rounds, groups or seats"
	case t.Shard.Class != other.Shard.Class || !slices.Equal(t.Standings, other.Standings):
		return "students, rosters or bots"
	}
	return ""
}
