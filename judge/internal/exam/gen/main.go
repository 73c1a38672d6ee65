// Gen searches the built-in levels, and writes what it finds for the judge to embed.
// Its arguments, if it has any, are the ids of the only levels to search.
package main

import (
	"context"
	"log"
	"os"
	"path/filepath"
	"slices"

	"github.com/judge/judge/judge/internal/exam"
	"github.com/judge/judge/judge/internal/exam/search"
	"github.com/judge/judge/levels"
)

func main() {
	course, err := levels.Load(levels.AllBuiltin)
	if err != nil {
		log.Fatal(err)
	}
	for _, level := range course.Levels {
		if len(os.Args) > 1 && !slices.Contains(os.Args[1:], level.ID) {
			continue
		}
		if err := write(level); err != nil {
			log.Fatalf("%s: %v", level.ID, err)
		}
	}
}

func write(level *levels.Level) error {
	e, err := exam.New(level, "")
	if err != nil {
		return err
	}
	defer e.Close()
	if !slices.ContainsFunc(e.Groups, (*exam.Group).Searched) {
		return nil
	}
	const times = 4 // nobody is waiting
	tapes, err := e.SearchLevel(context.Background(), times)
	if err != nil {
		return err
	}
	return os.WriteFile(filepath.Join("search", "builtin", level.ID+".txt"), append([]byte(search.BuiltinHeader(level.Hash)), tapes.Marshal()...), 0o666)
}
