// Package early starts a command's first worker while the judge itself is still starting.
//
// Initialising the judge's packages takes about as long as judging a failure does,
// and a worker must do it too. This package is among the first to be initialised, so the
// two processes do it side by side. It also slackens the judge's timers, which is quickest while
// there are few threads. Importing it is all that is needed.
package early

import (
	"os"

	"github.com/judge/judge/internal/launch"
)

func init() {
	if len(os.Args) < 2 {
		return
	}
	switch os.Args[1] {
	case "submit", "watch", "try", "trace", "run", "test":
		launch.Spare()
		launch.SlackenTimers()
	case "grade", "level", "tournament":
		launch.SlackenTimers()
	}
}
