package main

import (
	"errors"
	"math"
	"slices"

	"github.com/spf13/cobra"

	"github.com/judge/judge/judge/classroom"
)

func newMergeCommand(a *app) *cobra.Command {
	var out string
	var gradebook classroom.Gradebook
	cmd := &cobra.Command{
		Use:     "merge SHARD... --out OUT",
		GroupID: forTeachers,
		Short:   "Join the shards of a class that was graded in parts",
		Long: `Join the output folders of "judge grade --shard I/N", or of "judge tournament".
OUT gets what one run over the whole class would have written. Every shard must
be there, and all must have had the same seed, levels, roster and adjustments.`,
		Example: "  judge merge shard-1 shard-2 shard-3 --out graded",
		Args:    arguments(1, math.MaxInt),
		RunE: func(cmd *cobra.Command, shards []string) error {
			if out == "" {
				return usageError(cmd, errors.New("say where the results go, as in: --out graded"))
			}
			if slices.ContainsFunc(shards, classroom.HoldsTournament) {
				tournament, err := classroom.MergeTournament(shards, out)
				if err != nil {
					return err
				}
				return errors.Join(a.publishTournament(tournament, out), tournament.Close())
			}
			class, err := gradebook.Merge(shards, out)
			if err != nil {
				return err
			}
			return errors.Join(a.publish(class, out), class.Close())
		},
	}
	cmd.Flags().StringVar(&out, "out", "", "write the results into the folder `OUT`")
	addGradebookFlags(cmd, &gradebook)
	return cmd
}
