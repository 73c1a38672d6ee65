package levels

import "time"

// Version is the newest version of the level and course formats.
const Version = 1

// MaxFileSize is the size in bytes of the largest level, course or Go file.
const MaxFileSize = 4 << 20

// MaxSteps is the highest limit on steps that a level may have.
const MaxSteps = 10_000_000_000

// What a file may ask for.
const (
	maxDepth      = 100       // of lists and maps inside each other
	maxValues     = 2_000_000 // in a file, with its aliases written out
	maxFiles      = 2_000     // in a course
	maxFolderSize = 16 << 20  // of a package level, in bytes
	maxProblems   = 100       // reported for one file
	maxGroups     = 100
	maxCount      = 10_000    // generated cases in a group
	maxMatches    = 100       // in a group
	maxInputSize  = 1_000_000 // elements in one generated argument
	maxPoints     = 10_000
	maxWeight     = 1_000

	minMemory, maxMemory = 64 << 20, 16 << 30
	maxOutput            = 16 << 20
	maxTime              = 10 * time.Minute
)

// What a level gets without asking.
const (
	defaultGroup       = "all cases"
	defaultLevelPoints = 10  // without tests:
	defaultLevelCount  = 200 // without tests:
	defaultPoints      = 1
	defaultCount       = 100
	defaultMatches     = 3
)
