package text

import (
	"cmp"
	"fmt"
	"strings"

	"github.com/judge/judge/internal/safetext"
	"github.com/judge/judge/judge"
)

// Outcome is Verdict for a group, but names a data race, a leak or a deadlock.
func Outcome(group judge.GroupResult) string {
	if group.Failure == nil || group.Failure.Cause == "" {
		return Verdict(group.Verdict)
	}
	return safetext.Line(group.Failure.Cause)
}

// Headline returns what goroutines did wrong in a few words, or nothing.
func Headline(failure judge.Failure) string {
	if strings.HasPrefix(failure.Message, failure.Cause) && failure.Cause != "" {
		return safetext.Line(failure.Message)
	}
	return safetext.Line(failure.Cause)
}

// Beneath is Styled for a failure whose Headline is shown already.
func Beneath(failure judge.Failure, look Look) string {
	if failure.Cause == "" {
		return Styled(failure, look)
	}
	example := ""
	if failure.Call != "" {
		example = lines("It happens in this case:", theCase(failure, look))
	}
	return paragraphs(
		lines(deeds(failure.Goroutines, look), eachLine(prose(failure.Hint, look.Width), look.Advice)),
		example,
		story(failure, look),
		printed(failure.Output, look),
	)
}

// story says that a failure needs a certain order, and tells it.
func story(failure judge.Failure, look Look) string {
	const rare = "This happens only when the goroutines run in a certain order"
	switch {
	case !failure.Rare:
		return ""
	case len(failure.Story) == 0:
		return prose(rare+".", look.Width)
	}
	intro := prose(rare+", such as this one:", look.Width)
	look.Width -= len(margin)
	return lines(intro, safetext.Indent(deeds(failure.Story, look), margin))
}

// deeds is a table of who does what, and where. If the source has no room beside the rest, it goes below.
func deeds(all []judge.Deed, look Look) string {
	const gap, leastSource = "   ", 16
	var whats, places []string
	var whatWidth, placeWidth int
	for _, deed := range all[:min(len(all), maxMessageLines)] {
		what := safetext.Line(fmt.Sprintf("goroutine %d %s", deed.Goroutine, deed.Does))
		place := safetext.Line(cmp.Or(position(deed.File, deed.Line, 0), "in the tests"))
		whats, places = append(whats, what), append(places, place)
		whatWidth, placeWidth = max(whatWidth, safetext.Width(what)), max(placeWidth, safetext.Width(place))
	}
	room := look.Width - whatWidth - placeWidth - 2*len(gap) - 1
	var rows []string
	for i, what := range whats {
		source := shown(all[i].Source)
		if room >= leastSource {
			what, source = safetext.Pad(what, whatWidth), gap+" "+look.Code(safetext.Truncate(source, room))
			places[i] = safetext.Pad(places[i], placeWidth)
		} else if source != "" {
			source = "\n" + margin + look.Code(safetext.Truncate(source, look.Width-len(margin)))
		}
		rows = append(rows, strings.TrimRight(safetext.Truncate(what+gap+places[i], look.Width)+source, " "))
	}
	return strings.Join(rows, "\n")
}
