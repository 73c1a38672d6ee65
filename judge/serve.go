package judge

import "github.com/judge/judge/judge/internal/worker"

// ServeWorker should be the first statement of the main function of a program
// that judges. Solutions run in workers, which are that program started again.
// In a worker ServeWorker does the work and never returns; otherwise it returns
// at once. The program must print nothing while its packages are initialised.
//
// A program or a test that does not call it works too: its workers are taken
// over while this package is being initialised.
func ServeWorker() { worker.Main() }
