package classroom

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"go/scanner"
	"go/token"
	"slices"
	"strings"

	"github.com/judge/judge/internal/sorting"
	"github.com/judge/judge/judge"
	"github.com/judge/judge/judge/internal/contest"
	"github.com/judge/judge/judge/internal/engine/protocol"
	"github.com/judge/judge/judge/report/text"
)

// A trialResult is what a trial found out about a bot's source.
type trialResult struct {
	Status         BotStatus
	Verdict        judge.Verdict // of a bot that may not play
	Reason, Detail string
	TurnSteps      int64
}

// admitAll makes an entry of each student, and gives each bot its trial.
func (r *tournamentRun) admitAll(ctx context.Context) error {
	for _, builtin := range r.entries {
		for slices.ContainsFunc(r.students, func(s *enrolled) bool { return s.ID == builtin.Student }) {
			builtin.Student += "*"
		}
		builtin.Entrant.Name = builtin.Student
	}
	var trials []*entry
	for _, student := range r.students {
		e := r.entryOf(student)
		if r.entries = append(r.entries, e); e.Status == "" {
			trials = append(trials, e)
		}
	}
	sorting.Sort(r.entries, func(a, b *entry) int { return cmp.Compare(a.Student, b.Student) })
	err := r.withRetries(ctx, "Trying the bots", len(trials), 1, func(table *contest.Table, i int, alone bool) (bool, error) {
		e, a := trials[i], trialResult{}
		if key := "trial-" + digest(r.conditions, e.SourceHash); !r.class.saved.Get(key, &a) {
			var err error
			if a, err = r.trial(table, &e.Entrant); err != nil {
				return false, err
			}
			if final, err := r.saveIfFinal(key, a, a.Verdict, alone); !final || err != nil {
				return false, err
			}
		}
		e.Status, e.Reason, e.Detail, e.TurnSteps = a.Status, a.Reason, a.Detail, a.TurnSteps
		return true, nil
	})
	first := map[string]string{}
	for _, e := range trials {
		if e.Status != BotRanked {
			continue
		}
		var code string
		for _, file := range e.Files {
			code += codeHash(file.Text)
		}
		e.SameAs, first[code] = first[code], cmp.Or(first[code], e.Student)
	}
	return err
}

// entryOf leaves the status empty if there is a source to try.
func (r *tournamentRun) entryOf(student *enrolled) *entry {
	hash := student.work[0].graded
	e := &entry{contest.Entrant{Name: student.ID}, Standing{Student: student.ID, Name: student.Name, SourceHash: hash}}
	switch solution := r.class.solution(hash); {
	case student.Doubt != "":
		e.Status, e.Reason, e.Detail = BotMissing, "it is not certain which work is theirs", student.Doubt
	case student.unreadable != nil:
		e.Status, e.Reason, e.Detail = BotJudgeError, "the work could not be read", student.unreadable.Error()
	case student.work[0].doubt != "" && !student.work[0].started:
		e.Status, e.Reason, e.Detail = BotJudgeError, "the work could not be read", student.work[0].doubt
	case student.NothingHandedIn:
		e.Status, e.Reason = BotMissing, "no bot: nothing was handed in"
	case hash == "":
		details := slices.Clone(student.Notes)
		for _, file := range student.Unmatched {
			details = append(details, file.Path+": "+file.Reason)
		}
		e.Status, e.Reason, e.Detail = BotMissing, "no bot was found", strings.Join(details, "; ")
	case hashOf(solution) != hash:
		e.Status, e.Reason, e.Detail = BotJudgeError, "the saved bot is damaged", "delete the .jsonl files in "+savedDir
	case solution.Unreadable != "":
		e.Status, e.Reason, e.Detail = BotCompileError, text.Verdict(judge.CompileError), solution.Unreadable
	case r.isStarter(solution.Files):
		e.Status, e.Reason = BotMissing, "no bot: the starter is unchanged"
	default:
		for _, file := range solution.Files {
			e.Files = append(e.Files, protocol.File{Name: file.Name, Text: file.Text})
		}
	}
	return e
}

// isStarter reports whether every file is one that was handed out, but for comments and layout.
func (r *tournamentRun) isStarter(files []judge.File) bool {
	return !slices.ContainsFunc(files, func(file judge.File) bool { return !slices.Contains(r.handedOut, codeHash(file.Text)) })
}

// hideRosterIDs renames the students who are known only from a roster without usernames.
// Their IDs are email addresses or student numbers, and the whole class sees the standings.
func (r *tournamentRun) hideRosterIDs() {
	for _, student := range r.students {
		if student.handin == nil && student.Username == "" {
			mailbox, _, _ := strings.Cut(student.ID, "@")
			student.ID = cmp.Or(student.Name, mailbox, student.ID)
		}
	}
	r.tellApart()
	sorting.Sort(r.students, func(a, b *enrolled) int { return cmp.Compare(a.ID, b.ID) })
}

// trial compiles a bot, and finds out whether it runs away. A match that runs into
// a limit costs as much as ten others, and in a game of teams a bot has dozens.
//
// So the bot plays itself. If that runs away, it plays an idle bot from each side.
// If those do too, it may not play. Otherwise it plays, but a turn is given up far sooner.
func (r *tournamentRun) trial(table *contest.Table, bot *contest.Entrant) (trialResult, error) {
	const leastSteps, margin = 250_000, 8
	if err := table.Admit(bot); err != nil || r.game.Versus == nil {
		return refused(bot, err)
	}
	idle, err := r.game.Builtin("idle")
	if err != nil {
		return trialResult{}, err
	}
	var longest int64
	var ranAway *contest.Forfeit
	for i, pair := range [][]*contest.Entrant{{bot, bot}, {bot, idle}, {idle, bot}} {
		played, err := table.Play(r.fixture(1, pair))
		if err != nil {
			return refused(bot, err)
		}
		if !endedAtMeasuredLimit(played) {
			longest = max(longest, played.Longest)
		}
		switch {
		case played.Forfeit != nil && played.Forfeit.Attempt.Costly():
			ranAway = played.Forfeit
		case i == 0:
			return trialResult{Status: BotRanked}, nil
		default:
			return trialResult{Status: BotRanked, TurnSteps: max(leastSteps, margin*longest)}, nil
		}
		if kind := ranAway.Attempt.Fault.Kind; kind == protocol.JudgeError || kind == protocol.TimeLimit {
			break // no lower limit would cut these short
		}
	}
	fault := ranAway.Attempt.Fault
	forfeit := forfeitOf(bot, ranAway.Attempt)
	if fault.Kind == protocol.JudgeError {
		return trialResult{Status: BotJudgeError, Verdict: forfeit.Verdict, Reason: forfeit.String(), Detail: fault.Message}, nil
	}
	return trialResult{Status: BotRunsAway, Verdict: forfeit.Verdict, Reason: "runs away: " + forfeit.String(), Detail: fault.Message}, nil
}

// refused turns an error of Table.Admit into a trialResult.
func refused(bot *contest.Entrant, err error) (trialResult, error) {
	refusal, ok := errors.AsType[*contest.Refusal](err)
	if !ok {
		return trialResult{Status: BotRanked}, err
	}
	a := trialResult{Status: BotCompileError, Verdict: judge.CompileError, Reason: text.Verdict(judge.CompileError), Detail: err.Error()}
	if d := refusal.Diagnostic; refusal.Fault != nil {
		if a.Verdict = judge.Verdict(refusal.Fault.Kind); a.Verdict == judge.JudgeError {
			a.Status, a.Reason = BotJudgeError, text.Verdict(a.Verdict)
		}
	} else if owns(bot, d.File) {
		a.Reason += fmt.Sprintf(", at %s:%d", fileName(d.File), d.Line)
	}
	return a, nil
}

// codeHash hashes a file's source without its comments and layout.
func codeHash(source string) string {
	var words []string
	var s scanner.Scanner
	s.Init(token.NewFileSet().AddFile("", -1, len(source)), []byte(source), nil, 0)
	for _, tok, literal := s.Scan(); tok != token.EOF; _, tok, literal = s.Scan() {
		if tok == token.SEMICOLON {
			literal = ""
		}
		words = append(words, tok.String(), literal)
	}
	return digest(words...)
}
