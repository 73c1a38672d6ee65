package main

import (
	"slices"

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

// listImports says what the teacher should know before importing a class of this size.
// Where nobody is identified, there is no point in listing whom a platform would not know.
func (a *app) listImports(imports classroom.Imports, students int, identified bool) {
	a.listNotes("", imports.Notes)
	for _, file := range []classroom.Import{imports.Canvas, imports.Moodle} {
		a.listNotes(file.Name+": ", file.Notes)
		switch {
		case !identified:
		case len(file.Omitted) == students && students > 0:
			a.say("\n%s has no rows: it needs a --roster that says who the students are there.", file.Name)
		default:
			a.section("Left out of "+file.Name, file.Omitted)
		}
	}
}

func (a *app) listNotes(prefix string, notes []classroom.Note) {
	for _, note := range notes {
		if note.Items == nil {
			a.say("\n%s", inertLine(prefix+note.Text))
		}
		a.section(prefix+note.Text, note.Items)
	}
}

// identified reports whether more is known of any student than the name of their folder.
func identified(students []classroom.Student) bool {
	return slices.ContainsFunc(students, func(s classroom.Student) bool { return s.Identity != classroom.Identity{Username: s.ID} })
}
