// Heddlevet reports the code in Go kernels that cannot run on a GPU:
//
//	go vet -vettool=$(go tool -n heddlevet) ./...
//
// It also runs by itself, on the packages that its arguments name. It is not a subcommand of heddle,
// because the analysis drivers would slow the start of every build.
package main

import (
	"golang.org/x/tools/go/analysis/singlechecker"

	"github.com/heddle-gpu/heddle/vet"
)

func main() { singlechecker.Main(vet.Analyzer) }
