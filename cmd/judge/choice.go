package main

import (
	"fmt"
	"strings"

	"github.com/spf13/cobra"
)

// A choice is a flag that takes one of a few words, in any letter case.
type choice struct {
	value *string
	words []string
}

// choiceFlag adds a choice to cmd. The first of words is the default.
func choiceFlag(cmd *cobra.Command, value *string, name string, words []string) {
	*value = words[0]
	cmd.Flags().Var(choice{value, words}, name, "one of "+strings.Join(words, ", "))
	_ = cmd.RegisterFlagCompletionFunc(name, cobra.FixedCompletions(words, cobra.ShellCompDirectiveNoFileComp)) // the flag exists
}

func (c choice) String() string { return *c.value }
func (c choice) Type() string   { return "WORD" }

func (c choice) Set(word string) error {
	i := indexFold(c.words, word)
	if i < 0 {
		return fmt.Errorf("choose one of %s", strings.Join(c.words, ", "))
	}
	*c.value = c.words[i]
	return nil
}
