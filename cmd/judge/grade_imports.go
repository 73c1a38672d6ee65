package main

import (
	"github.com/spf13/cobra"

	"github.com/judge/judge/judge/classroom"
)

// addGradebookFlags gives grade, merge and term their flags for Canvas and Moodle.
func addGradebookFlags(cmd *cobra.Command, g *classroom.Gradebook) {
	flags := cmd.Flags()
	flags.StringVar(&g.Export, "gradebook", "", "fill in a copy of this CSV `FILE` from Canvas or Moodle (default: the roster, if it is one)")
	flags.StringArrayVar(&g.Columns, "column", nil, "put the grades in the column with this `HEADING`; for one of several assignments, NAME=HEADING")
	flags.StringArrayVar(&g.Maximums, "out-of", nil, "scale the grades to `N` points where no export gives the maximum; or NAME=N")
}

func (a *app) listNotes(notes []classroom.Note) {
	for _, note := range notes {
		if note.Items == nil {
			a.say("\n%s", inertLine(note.Text))
		}
		a.section(note.Text, note.Items)
	}
}
