package levels

import (
	"errors"
	"fmt"
	"math"
	"math/big"
	"strconv"
	"strings"
	"time"

	"gopkg.in/yaml.v3"

	"github.com/judge/judge/internal/english"
)

// A LatePolicy says what work is worth after its due date.
type LatePolicy struct {
	// PerDay is the percentage of a level's maximum that each day late, or part
	// of one, takes off. It has at most two decimals.
	PerDay float64
	// Days is how many days late work may be and still count.
	Days int
	// Grace is added to the due date, and to the end of each late day.
	Grace time.Duration
}

const (
	maxLateDays = 366
	maxGrace    = 7 * 24 * time.Hour
	lateExample = "{per_day: 10%, days: 3, grace: 10m}"
)

// ParseLate reads a late policy as a course file has it, with or without the
// braces: "per_day: 10%, days: 3, grace: 10m".
func ParseLate(text string) (*LatePolicy, error) {
	if text = strings.TrimSpace(text); !strings.HasPrefix(text, "{") {
		text = "{" + text + "}"
	}
	var file yaml.Node
	if !strings.Contains(text, ":") || yaml.Unmarshal([]byte(text), &file) != nil {
		return nil, fmt.Errorf("write a late policy like %q", strings.Trim(lateExample, "{}"))
	}
	var r reader
	policy := r.late(file.Content[0])
	if len(r.problems) > 0 {
		return nil, errors.New(r.problems[0].Message)
	}
	return policy, nil
}

// String returns the form that ParseLate reads.
func (p LatePolicy) String() string {
	text := fmt.Sprintf("per_day: %v%%, days: %d", p.PerDay, p.Days)
	if p.Grace > 0 {
		text += ", grace: " + p.graceInWords()
	}
	return text
}

// MarshalText returns the form that ParseLate reads.
func (p LatePolicy) MarshalText() ([]byte, error) { return []byte(p.String()), nil }

// UnmarshalText reads a policy as ParseLate does.
func (p *LatePolicy) UnmarshalText(text []byte) error {
	read, err := ParseLate(string(text))
	if err == nil {
		*p = *read
	}
	return err
}

// Explain says the policy in sentences, for a student.
func (p LatePolicy) Explain() string {
	var text string
	switch days := english.Count(p.Days, "day"); {
	case p.Days == 0:
		text = "Late work earns nothing."
	case p.PerDay == 0:
		text = fmt.Sprintf("Work may be up to %s late, at no cost.", days)
	default:
		text = fmt.Sprintf("Work may be up to %s late, and loses %v%% of a level's maximum for each day or part of one.", days, p.PerDay)
	}
	if p.Grace > 0 {
		text += fmt.Sprintf(" There is a grace period of %s.", p.graceInWords())
	}
	return text
}

func (p LatePolicy) graceInWords() string {
	switch {
	case p.Grace%time.Hour == 0:
		return english.Count(int(p.Grace/time.Hour), "hour")
	case p.Grace%time.Minute == 0:
		return english.Count(int(p.Grace/time.Minute), "minute")
	}
	return english.Count(int(p.Grace/time.Second), "second")
}

func (r *reader) late(n *yaml.Node) *LatePolicy {
	if n.Kind != yaml.MappingNode || len(n.Content) == 0 {
		r.fail(n, "write a late policy like %s", lateExample)
		return nil
	}
	var p LatePolicy
	faults := len(r.problems)
	r.fields(n, "a late policy", r.lateKeys(&p))
	switch perDay := has(n, "per_day"); {
	case len(r.problems) > faults:
	case !perDay && (p.Days > 0 || !has(n, "days") && !has(n, "grace")):
		r.fail(n, `say what a late day costs, as in "per_day: 10%%", or "per_day: 0%%" if it is free`)
	case !perDay || has(n, "days"):
	case p.PerDay == 0:
		r.fail(n, `late days cost nothing here, so say how many there are, as in "days: 3"`)
	default: // until nothing is left
		p.Days = min(int(math.Ceil(100/p.PerDay)), maxLateDays)
	}
	return &p
}

func (r *reader) lateKeys(p *LatePolicy) keys {
	return keys{
		"per_day": into(&p.PerDay, r.percentage),
		"days":    into(&p.Days, r.upTo("days", maxLateDays)),
		"grace":   into(&p.Grace, r.grace),
	}
}

// percentage insists on the sign, since 0.5 could be a half or half a percent.
func (r *reader) percentage(n *yaml.Node) float64 {
	text, signed := strings.CutSuffix(strings.TrimSpace(n.Value), "%")
	x, ok := number(strings.Replace(text, ",", ".", 1))
	if !ok || !signed && x.Sign() != 0 || x.Sign() < 0 || x.Cmp(big.NewRat(100, 1)) > 0 || !new(big.Rat).Mul(x, big.NewRat(100, 1)).IsInt() {
		r.expected(n, "a percentage from 0% to 100% with at most two decimals, such as 10%")
		return 0
	}
	percent, _ := x.Float64()
	return percent
}

func (r *reader) grace(n *yaml.Node) time.Duration {
	grace, ok := parseLength(n.Value)
	switch {
	case !ok || n.Kind != yaml.ScalarNode:
		r.expected(n, "a length of time with its unit, such as 10m, 1h30m or 2 hours")
	case grace > maxGrace:
		r.fail(n, "the grace is %s, which is past the limit of 7 days; move the due date instead", n.Value)
	}
	return grace
}

// parseLength reads a length of time, such as "10m", "1h30m" or "2 hours".
func parseLength(text string) (length time.Duration, ok bool) {
	const digits = "0123456789"
	text = strings.ToLower(strings.Join(strings.Fields(text), ""))
	for rest := text; rest != "" && text != "0"; {
		unit := strings.TrimLeft(rest, digits)
		count, err := strconv.ParseUint(rest[:len(rest)-len(unit)], 10, 20)
		rest = ""
		if end := strings.IndexAny(unit, digits); end >= 0 {
			unit, rest = unit[:end], unit[end:]
		}
		size := unitOfTime(unit)
		if err != nil || size == 0 {
			return 0, false
		}
		const ample = 10_000 * time.Hour // past any limit, and far from overflow
		length = min(length+min(time.Duration(count), ample/size)*size, ample)
	}
	return length, text != ""
}

func unitOfTime(name string) time.Duration {
	switch name {
	case "s", "sec", "secs", "second", "seconds":
		return time.Second
	case "m", "min", "mins", "minute", "minutes":
		return time.Minute
	case "h", "hr", "hrs", "hour", "hours":
		return time.Hour
	case "d", "day", "days":
		return 24 * time.Hour
	}
	return 0
}
