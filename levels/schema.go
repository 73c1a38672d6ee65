package levels

import _ "embed" // for the schemas

var (
	//go:embed level.schema.json
	levelSchema string
	//go:embed course.schema.json
	courseSchema string
)

// LevelSchema returns the JSON Schema of a level file, for editors.
func LevelSchema() string { return levelSchema }

// CourseSchema returns the JSON Schema of a course file, for editors.
func CourseSchema() string { return courseSchema }
