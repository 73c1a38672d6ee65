package terms

import (
	"errors"
	"fmt"
	"math"
	"path/filepath"
	"slices"
	"strconv"
	"strings"

	"github.com/judge/judge/internal/english"
	"github.com/judge/judge/judge/classroom/internal/gradebook"
)

// A weight multiplies an assignment's points, or is its share of the total in percent.
type weight struct {
	value   float64
	percent bool
}

// weigh sets the parts of the term, and what each is worth.
func (t *Term) weigh(folders []Folder, rules Rules) error {
	var skipped []Part
	for f, folder := range folders {
		for c, column := range folder.Columns {
			part := Part{Name: column.Name, Max: column.Max, folder: f, column: c}
			if column.Skip == "" {
				t.Parts = append(t.Parts, part)
			} else {
				skipped = append(skipped, part)
				t.Notes = append(t.Notes, gradebook.Note{Text: fmt.Sprintf("%s in %s is not counted, since %s.", column.Name, folder.Path, column.Skip)})
			}
		}
	}
	// An assignment that is not counted yet may have a weight, so that one command serves all term.
	all := slices.Clone(t.Parts)
	for _, part := range skipped {
		if !slices.ContainsFunc(all, func(other Part) bool { return other.Name == part.Name }) {
			all = append(all, part)
		}
	}
	weights, err := readWeights(rules.Weights, all, folders)
	if err != nil {
		return err
	}
	if err := setWorths(all, weights); err != nil {
		return err
	}
	for _, name := range split(rules.Keep) {
		i, err := find(all, folders, name)
		if err != nil {
			return fmt.Errorf("--keep: %w", err)
		}
		all[i].Keep = true
	}
	t.Parts = all[:len(t.Parts)]
	t.describe()
	return t.checkDrops()
}

// describe lists what each part is worth, so that the teacher sees how their weights were read.
func (t *Term) describe() {
	var whole float64
	for _, part := range t.Parts {
		whole += part.Worth
	}
	var items []string
	for _, part := range t.Parts {
		item := fmt.Sprintf("%s: out of %g, worth %g (%g%%)", part.Name, part.Max, gradebook.Round(part.Worth), gradebook.Round(100*part.Worth/whole))
		if part.Keep {
			item += ", never dropped"
		}
		items = append(items, item)
	}
	t.list("Assignments", items)
}

func (t *Term) checkDrops() error {
	counted, droppable := 0, 0
	for _, part := range t.Parts {
		if part.Worth > 0 {
			if counted++; !part.Keep {
				droppable++
			}
		}
	}
	switch most := min(droppable, counted-1); {
	case counted == 0:
		return errors.New("there is nothing to add up: no assignment has both work and a weight above 0")
	case t.DropLowest < 0 || t.DropLowest > most:
		return fmt.Errorf("--drop-lowest is %d, but of %s from 0 to %d can be dropped", t.DropLowest, english.Count(counted, "assignment"), most)
	}
	return nil
}

// split reads "hw1=2,hw2=3" as two entries, but "hw1=1,5" as one.
func split(entries []string) (all []string) {
	for _, entry := range entries {
		for i, piece := range strings.Split(entry, ",") {
			if i > 0 && strings.Contains(entry, "=") && (!strings.Contains(piece, "=") || !strings.Contains(all[len(all)-1], "=")) {
				all[len(all)-1] += "," + piece
			} else {
				all = append(all, piece)
			}
		}
	}
	return all
}

// readWeights returns the weights by the index of their part.
func readWeights(entries []string, parts []Part, folders []Folder) (map[int]weight, error) {
	weights := map[int]weight{}
	for _, entry := range split(entries) {
		name, text, _ := strings.Cut(entry, "=")
		text, percent := strings.CutSuffix(strings.TrimSpace(text), "%")
		value, err := strconv.ParseFloat(strings.Replace(strings.TrimSpace(text), ",", ".", 1), 64)
		if ok := err == nil && value >= 0 && value <= 1e6; !ok {
			return nil, fmt.Errorf("--weight %s: write an assignment and a number, as in %s=2 or %[2]s=30%%", entry, parts[0].Name)
		}
		i, err := find(parts, folders, name)
		if err != nil {
			return nil, fmt.Errorf("--weight: %w", err)
		}
		if _, twice := weights[i]; twice {
			return nil, fmt.Errorf("--weight: %s has two weights; give it one", parts[i].Name)
		}
		weights[i] = weight{value, percent}
	}
	return weights, nil
}

// find returns the index of the part that has a name, or is alone in the folder of that name.
func find(parts []Part, folders []Folder, name string) (int, error) {
	name = strings.TrimSpace(name)
	if i := slices.IndexFunc(parts, func(part Part) bool { return strings.EqualFold(part.Name, name) }); i >= 0 {
		return i, nil
	}
	var names []string
	for i, part := range parts {
		if folder := folders[part.folder]; len(folder.Columns) == 1 && filepath.Clean(folder.Path) == filepath.Clean(name) {
			return i, nil
		}
		names = append(names, part.Name)
	}
	return 0, fmt.Errorf("there is no assignment %q; the folders have %s", name, english.List(names))
}

// setWorths applies the weights. Plain numbers are shares too if every part has one, and they add up to 1 or 100.
// Parts without a percentage divide the rest by their points.
func setWorths(parts []Part, weights map[int]weight) error {
	var plain, heaviest, percent, points float64
	for i, part := range parts {
		w, given := weights[i]
		switch {
		case w.percent:
			percent += w.value
			continue
		case given:
			plain, heaviest = plain+w.value, max(heaviest, w.value)
		default:
			w.value = 1
		}
		parts[i].Worth = w.value * part.Max
		points += parts[i].Worth
	}
	near := func(a, b float64) bool { return math.Abs(a-b) <= b/500 } // 33.3 three times
	shares := percent == 0 && len(weights) == len(parts) && heaviest < plain && (near(plain, 1) || near(plain, 100))
	if percent > 0 && (points == 0 && !near(percent, 100) || points > 0 && percent >= 100) {
		return fmt.Errorf("--weight: the percentages add up to %g; they must come to 100, or leave something for the assignments that have none", gradebook.Round(percent))
	}
	for i, part := range parts {
		switch w := weights[i]; {
		case part.Max == 0:
		case w.percent:
			parts[i].Worth = w.value
		case shares:
			parts[i].Worth = w.value * 100 / plain
		case percent > 0 && points > 0:
			parts[i].Worth = part.Worth * (100 - percent) / points
		}
	}
	return nil
}
