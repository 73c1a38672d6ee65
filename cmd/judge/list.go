package main

import (
	"encoding/json"
	"fmt"

	"github.com/spf13/cobra"

	"github.com/judge/judge/cmd/judge/internal/display"
	"github.com/judge/judge/cmd/judge/internal/workspace"
)

func newListCommand(a *app) *cobra.Command {
	var format string
	cmd := &cobra.Command{
		Use:               "list",
		Short:             "List the levels, with your best scores",
		Example:           "  judge list\n  judge list --format json",
		GroupID:           forStudents,
		Args:              arguments(0, 0),
		ValidArgsFunction: cobra.NoFileCompletions,
		RunE:              func(*cobra.Command, []string) error { return a.list(format) },
	}
	choiceFlag(cmd, &format, "format", []string{textFormat, "json"})
	return cmd
}

func (a *app) list(format string) error {
	s, err := a.student(".")
	if err != nil {
		return err
	}
	progress, err := s.progress()
	if err != nil {
		return err
	}
	entries, err := s.entries(progress)
	if err != nil {
		return err
	}
	if format == "json" {
		encoder := json.NewEncoder(a.stdout)
		encoder.SetIndent("", "  ")
		return encoder.Encode(entries)
	}
	current := ""
	if s.workspace != nil {
		current = s.nextLevel(progress)
	}
	fmt.Fprint(a.stdout, display.List(a.stdout.Look(), entries, current))
	return nil
}

func (s *student) entries(progress workspace.Progress) ([]display.Entry, error) {
	course, err := s.catalog.course()
	if err != nil {
		return nil, err
	}
	s.warnOfProblems(course)
	entries := make([]display.Entry, len(course.Levels))
	for i, level := range course.Levels {
		record, weight := progress.Levels[level.ID], course.Weight(level.ID)
		entries[i] = display.Entry{
			ID: level.ID, Track: level.Track, Kind: string(level.Kind), Title: level.Title,
			Teaches: append([]string{}, level.Teaches...),
			Best:    min(int(record.Best), level.Points()) * weight, MaxScore: level.Points() * weight,
			Passed: record.Passed, Tried: record.MaxScore > 0,
		}
	}
	return entries, nil
}
