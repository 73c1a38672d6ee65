package levels

import (
	"encoding/json"
	"errors"
	"maps"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/santhosh-tekuri/jsonschema/v6"
	"gopkg.in/yaml.v3"
)

type schemaPart struct {
	Properties  map[string]json.RawMessage
	Definitions map[string]schemaPart
}

func partsOf(t *testing.T, schema string) (part schemaPart) {
	t.Helper()
	if err := json.Unmarshal([]byte(schema), &part); err != nil {
		t.Fatal(err)
	}
	return part
}

func TestTheSchemaAndTheManualHaveTheLoadersKeys(t *testing.T) {
	manual, err := os.ReadFile("../docs/level-format.md")
	if err != nil {
		t.Fatal(err)
	}
	level, course := partsOf(t, LevelSchema()), partsOf(t, CourseSchema())
	r, plan := &levelReader{}, &courseReader{}
	caseKeys := r.caseKeys(&Case{})
	maps.Copy(caseKeys, (&levelReader{kind: Program}).caseKeys(&Case{}))
	for _, test := range []struct {
		loader keys
		schema schemaPart
	}{
		{r.levelKeys(&Level{}), level},
		{r.groupKeys(&Group{}), level.Definitions["group"]},
		{r.functionKeys(&Level{}, new(int)), level.Definitions["function"]},
		{caseKeys, level.Definitions["case"]},
		{r.mistakeKeys(&Mistake{}), level.Definitions["mistake"]},
		{r.inputKeys(&Input{}), level.Definitions["input"]},
		{r.compareKeys(&Compare{}), level.Definitions["compare"]},
		{r.limitKeys(&Limits{}), level.Definitions["limits"]},
		{plan.courseKeys(), course},
		{plan.assignmentKeys(&Assignment{}), course.Definitions["assignment"]},
		{plan.lateKeys(&LatePolicy{}), course.Definitions["late"]},
	} {
		want := slices.Sorted(maps.Keys(test.loader))
		if got := slices.Sorted(maps.Keys(test.schema.Properties)); !slices.Equal(got, want) {
			t.Errorf("the schema has %v, and the loader %v", got, want)
		}
		for _, key := range want {
			if !strings.Contains(string(manual), "\n| `"+key+"` |") {
				t.Errorf("docs/level-format.md has no row for %s", key)
			}
		}
	}
}

// validator returns a function that checks YAML against a schema.
func validator(t *testing.T, schema string) func(text string) error {
	t.Helper()
	document, err := jsonschema.UnmarshalJSON(strings.NewReader(schema))
	if err != nil {
		t.Fatal(err)
	}
	compiler := jsonschema.NewCompiler()
	if err := compiler.AddResource("schema.json", document); err != nil {
		t.Fatal(err)
	}
	compiled, err := compiler.Compile("schema.json")
	if err != nil {
		t.Fatal(err)
	}
	return func(text string) error {
		var value any
		if err := yaml.Unmarshal([]byte(text), &value); err != nil {
			return err
		}
		return compiled.Validate(value)
	}
}

func TestTheSchemaAcceptsSoundFiles(t *testing.T) {
	validate := validator(t, LevelSchema())
	if err := validate(strings.Replace(everyKey, "partial: yes", "partial: true", 1)); err != nil {
		t.Error(err)
	}
	builtin, _ := filepath.Glob("builtin/*-*.yaml")
	templates, _ := filepath.Glob("../judge/author/templates/*.yaml")
	for _, file := range append(builtin, templates...) {
		text, err := os.ReadFile(file)
		if err := errors.Join(err, validate(string(text))); err != nil {
			t.Errorf("%s: %v", file, err)
		}
	}
	if err := validator(t, CourseSchema())(builtinText("builtin/" + CourseFile)); err != nil {
		t.Error(err)
	}
}

func TestTheSchemaRefusesWhatTheLoaderDoes(t *testing.T) {
	validate := validator(t, LevelSchema())
	for _, text := range []string{
		"title: x",
		reference + "titel: x",
		reference + "version: 2",
		reference + "kind: quiz",
		reference + "tests: []",
		reference + "tests: [{points: 4.5}]",
		reference + "tests: [{count: 10001}]",
		reference + "inputs: {n: {len: many}}",
		reference + "examples: [{args: 5}]",
		reference + "compare: sorted",
		reference + "limits: {memory: lots}",
	} {
		if _, err := Parse("a.yaml", text); err == nil || validate(text) == nil {
			t.Errorf("%q: the loader says %v, and the schema %v", text, err, validate(text))
		}
	}
}
