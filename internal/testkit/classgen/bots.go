package classgen

import (
	"fmt"
	"os"
	"path/filepath"
	"strings"

	"github.com/judge/judge/levels"
)

// A Bot is a student's gem bot of known strength.
type Bot struct {
	Student string
	Style   int // which strategy it follows
	Pace    int // the turns in a thousand in which it acts: within a style, more is stronger
}

// pacer has a bot think in every turn, as a real one would, and act only in some.
const pacer = `
func Play(view View) Action {
	action := think(view)
	if view.Turn*%[1]d/1000 == (view.Turn-1)*%[1]d/1000 {
		return Action{Do: "wait"}
	}
	return action
}
`

// WriteBots writes a folder with a bot for gems-war for each of so many students. They take
// turns at the model solutions of the given levels, each a little faster than the one before.
// Their names say nothing of their strength.
func WriteBots(dir string, students int, styles ...string) ([]Bot, error) {
	const slowest, fastest = 200, 1000
	var models []string
	for _, id := range styles {
		level, err := levels.BuiltinLevel(id)
		if err != nil {
			return nil, err
		}
		models = append(models, strings.Replace(level.Solution.Source, "func Play(", "func think(", 1))
	}
	bots := make([]Bot, students)
	for i := range bots {
		bot := Bot{fmt.Sprintf("student-%04d", (i+1)*7919%10007), i % len(styles), slowest + (fastest-slowest)*i/max(1, students-1)}
		folder := filepath.Join(dir, bot.Student, "gems-war")
		if err := os.MkdirAll(folder, 0o777); err != nil {
			return nil, err
		}
		source := "package solution\n\n" + models[bot.Style] + fmt.Sprintf(pacer, bot.Pace)
		if err := os.WriteFile(filepath.Join(folder, "solution.go"), []byte(source), 0o666); err != nil {
			return nil, err
		}
		bots[i] = bot
	}
	return bots, nil
}
