package text

import (
	"fmt"
	"path"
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
		printed(failure.Output, maxPrintedLines, look),
	)
}

// story says that a failure needs a certain order, and tells it.
func story(failure judge.Failure, look Look) string {
	const rare = "This happens only when the goroutines run in a certain order."
	switch {
	case !failure.Rare:
		return ""
	case len(failure.Story) == 0:
		return prose(rare, look.Width)
	}
	intro := prose(rare+" Part of one:", look.Width)
	look.Width -= len(margin)
	return lines(intro, safetext.Indent(deeds(failure.Story, look), margin))
}

// deeds is a table of who does what, and where.
func deeds(all []judge.Deed, look Look) string {
	const gap, leastSource = "   ", 24
	if all = all[:min(len(all), maxMessageLines)]; len(all) == 0 {
		return ""
	}
	whats := column(all, func(d judge.Deed) string { return fmt.Sprintf("goroutine %d %s", d.Goroutine, d.Does) })
	var places []string
	var room int
	for _, name := range placeNames(all) {
		places = column(all, func(d judge.Deed) string {
			if d.File == "" {
				return "in the tests"
			}
			return name(d)
		})
		if room = look.Width - safetext.Width(whats[0]+gap+places[0]+gap) - 1; room >= leastSource {
			break
		}
	}
	rows := make([]string, len(all))
	for i, deed := range all {
		rows[i] = safetext.Truncate(whats[i]+gap+places[i], look.Width)
		if room > 1 && deed.Source != "" {
			rows[i] += gap + " " + look.Code(safetext.Truncate(shown(deed.Source), room))
		}
		rows[i] = strings.TrimRight(rows[i], " ")
	}
	return strings.Join(rows, "\n")
}

// placeNames returns ever shorter ways to say where deeds are done.
func placeNames(all []judge.Deed) []func(judge.Deed) string {
	names := []func(judge.Deed) string{
		func(d judge.Deed) string { return position(d.File, d.Line, 0) },
		func(d judge.Deed) string { return position(path.Base(d.File), d.Line, 0) },
	}
	files := map[string]bool{"": true}
	for _, deed := range all {
		files[deed.File] = true
	}
	if len(files) > 2 {
		return names
	}
	return append(names, func(d judge.Deed) string { return fmt.Sprint("line ", d.Line) })
}

// column returns a cell for each deed, all of one width.
func column(all []judge.Deed, cell func(judge.Deed) string) []string {
	cells, width := make([]string, len(all)), 0
	for i, deed := range all {
		cells[i] = safetext.Line(cell(deed))
		width = max(width, safetext.Width(cells[i]))
	}
	for i := range cells {
		cells[i] = safetext.Pad(cells[i], width)
	}
	return cells
}
