package exam

import (
	"bytes"
	"compress/gzip"
	"encoding/base64"
	"errors"
	"io"
	"slices"
	"strings"

	"gopkg.in/yaml.v3"

	"github.com/judge/judge/judge/internal/exam/growth"
	"github.com/judge/judge/levels"
)

// Pack returns a test's inputs for levels.Grown: a YAML list of the arguments,
// series by series, under gzip and base64. Written out, they would slow down
// every command that loads the course.
func (e *Exam) Pack(test *growth.Test) (string, error) {
	list := &yaml.Node{Kind: yaml.SequenceNode}
	for _, series := range test.Series {
		for _, args := range series.Args {
			list.Content = append(list.Content, encode(e.types(0), args))
		}
	}
	var packed bytes.Buffer
	zipper := gzip.NewWriter(&packed)
	encoder := yaml.NewEncoder(zipper)
	err := errors.Join(encoder.Encode(list), encoder.Close(), zipper.Close())
	return base64.StdEncoding.EncodeToString(packed.Bytes()), err
}

// unpack returns the lists of arguments that Pack was given, or none if the text is damaged.
func unpack(packed string) []*yaml.Node {
	const largest = 32 << 20
	zipped, err := gzip.NewReader(base64.NewDecoder(base64.StdEncoding, strings.NewReader(packed)))
	if err != nil {
		return nil
	}
	var file yaml.Node
	if text, err := io.ReadAll(io.LimitReader(zipped, largest)); err != nil || yaml.Unmarshal(text, &file) != nil || len(file.Content) == 0 {
		return nil
	}
	return file.Content[0].Content
}

// readGrown returns the tests of growth that a students' edition lists.
func (e *Exam) readGrown() (map[*Group]*growth.Test, error) {
	tests := map[*Group]*growth.Test{}
	for _, grown := range e.Level.Grown {
		test, ok := e.decodeGrown(grown)
		if !ok {
			return nil, e.fault(grown.Pos, "the inputs for measuring growth are damaged; export the level again")
		}
		for _, g := range e.Groups {
			if g.growth().Order != "" && slices.Contains(grown.Groups, g.Name) {
				test.Order, tests[g] = g.growth().Order, test
			}
		}
	}
	return tests, nil
}

func (e *Exam) decodeGrown(grown levels.Grown) (*growth.Test, bool) {
	lists := unpack(grown.Packed)
	if len(grown.Sizes) != growth.Sizes || slices.Min(grown.Sizes) < 2 || len(lists) == 0 || len(lists)%growth.Sizes != 0 {
		return nil, false
	}
	test := &growth.Test{Walked: e.walksInput(), Series: make([]growth.Series, len(lists)/growth.Sizes)}
	for n, list := range lists {
		if len(list.Content) != len(e.params) {
			return nil, false
		}
		size := n % growth.Sizes
		test.Sizes[size] = int64(grown.Sizes[size])
		for i, node := range list.Content {
			arg, bad := e.params[i].Type.Decode(node)
			if bad != nil {
				return nil, false
			}
			args := &test.Series[n/growth.Sizes].Args[size]
			*args = append(*args, arg)
		}
	}
	return test, true
}
