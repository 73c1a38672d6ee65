package author

import (
	"context"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"gopkg.in/yaml.v3"

	"github.com/judge/judge/judge/internal/exam"
	"github.com/judge/judge/levels"
)

// exportPackage writes a package level as one file, with what a workspace gets of it and no more.
func exportPackage(ctx context.Context, e *exam.Exam, seed string) ([]byte, error) {
	level, file := e.Level, levelDocument(e)
	allow, skips := level.Allow, level.Folder.Skips
	if e.ModelFiles() != nil { // an edition cannot ask the model
		own, err := e.Habits(ctx, false)
		if err != nil {
			return nil, err
		}
		allow, skips = append([]string{}, allow...), append([]string{}, skips...)
		for _, hazard := range own.Hazards {
			allow = append(allow, string(hazard))
		}
		skips = append(skips, own.Skips...)
		slices.Sort(allow)
		slices.Sort(skips)
		allow, skips = slices.Compact(allow), slices.Compact(skips)
	}
	var groups []*document
	for _, group := range level.Groups {
		if group.Hidden {
			skips = slices.DeleteFunc(slices.Clone(skips), func(name string) bool {
				top, _, _ := strings.Cut(name, "/")
				return slices.Contains(group.Run, top)
			})
		} else if len(group.Run) > 0 {
			d := groupDocument(group)
			d.set("run", group.Run)
			groups = append(groups, d)
		}
	}
	if groups == nil && level.Groups[0].Hidden {
		return nil, fault(level, level.Pos, "every test is hidden, so students would have nothing to run; leave one visible")
	}
	if allow != nil {
		file.always("allow", allow)
	}
	if skips != nil {
		file.always("skips", skips)
	}
	file.set("tests", groups)
	file.set("shares", level.Folder.Shares)
	file.set("given", namesOf(level.Folder.With(levels.GivenFile)))
	files := &document{}
	for _, one := range append(e.StarterFiles(), e.GivenFiles()...) {
		files.always(one.Name, textNode(one.Text))
	}
	file.set("package", files)
	text, err := file.encode()
	if err != nil {
		return nil, err
	}
	return text, readBack(level, text, seed)
}

func namesOf(files []levels.File) (names []string) {
	for _, file := range files {
		names = append(names, file.Name)
	}
	return names
}

// textNode holds any bytes, so that they are read back as they were.
func textNode(text string) *yaml.Node {
	n := &yaml.Node{Kind: yaml.ScalarNode, Value: text, Tag: "!!str", Style: yaml.LiteralStyle}
	if first, _ := utf8.DecodeRuneInString(text); !utf8.ValidString(text) {
		n.Tag, n.Style = "", 0 // which makes it base64
	} else if text == "" || unicode.IsSpace(first) || strings.ContainsAny(text, "\u0085\u2028\u2029") {
		n.Style = yaml.DoubleQuotedStyle
	}
	return n
}
