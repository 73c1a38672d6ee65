package classroom

import (
	"crypto/sha256"
	"encoding/hex"
	"fmt"
	"io"
	"os"
	"sync"

	"github.com/judge/judge/judge"
)

// digest hashes parts so that no two different lists give the same text.
func digest(parts ...string) string {
	hash := sha256.New()
	for _, part := range parts {
		fmt.Fprintf(hash, "%d:%s", len(part), part)
	}
	return hex.EncodeToString(hash.Sum(nil))
}

// hashOf covers the names of the files too, since messages show them.
func hashOf(solution judge.Solution) string {
	if len(solution.Files) == 0 {
		return ""
	}
	parts := []string{solution.Unreadable}
	for _, file := range solution.Files {
		parts = append(parts, file.Name, file.Text)
	}
	return digest(parts...)
}

func sourceKey(hash string) string { return "source-" + hash }

func givenKey(level Level, judgeVersion string) string {
	return "given-" + digest(level.ID, level.Hash, judgeVersion)
}

// resultKey covers all that a verdict depends on.
func resultKey(level Level, seed, sourceHash string) string {
	return "result-" + digest(sourceHash, level.ID, level.Hash, seed, judge.Version(), build())
}

// build tells apart two judges that were built from changed source under one version.
var build = sync.OnceValue(func() string {
	hash := sha256.New()
	path, _ := os.Executable()
	if file, err := os.Open(path); err == nil {
		_, _ = io.Copy(hash, file) // without it, only the version identifies the build
		_ = file.Close()
	}
	return string(hash.Sum(nil))
})
