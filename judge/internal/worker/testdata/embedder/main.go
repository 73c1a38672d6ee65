// Command embedder starts a worker, which leaves a file if it gets as far as main.
package main

import (
	"context"
	"log"
	"os"

	"github.com/judge/judge/judge/internal/worker"
)

func serve() { worker.Main() }

func main() {
	if len(os.Args) == 1 {
		if err := os.WriteFile("reached-main", nil, 0o644); err != nil {
			log.Fatal(err)
		}
	}
	if len(os.Args) == 1 || os.Args[1] == "direct" {
		serve()
	} else if os.Args[1] == "indirect" {
		func() { serve() }()
	}
	if _, _, err := worker.Protections(context.Background()); err != nil {
		log.Fatal(err)
	}
}
