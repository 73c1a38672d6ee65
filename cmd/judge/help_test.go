package main

import (
	"strings"
	"testing"

	"github.com/spf13/cobra"

	"github.com/judge/judge/internal/safetext"
	"github.com/judge/judge/judge/report/text"
)

func TestEveryCommandHasAnExampleAndFitsATerminal(t *testing.T) {
	var check func(cmd *cobra.Command)
	check = func(cmd *cobra.Command) {
		if !strings.Contains(cmd.Example, cmd.CommandPath()) {
			t.Errorf("%s has no example", cmd.CommandPath())
		}
		for line := range strings.SplitSeq(cmd.Long+"\n"+cmd.UsageString(), "\n") {
			if safetext.Width(line) > text.MaxWidth {
				t.Errorf("%s has help that is too wide:\n%s", cmd.CommandPath(), line)
			}
		}
		for _, sub := range cmd.Commands() {
			check(sub)
		}
	}
	check(newRootCommand(&app{}))
}
