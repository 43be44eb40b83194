// Package generated is called by the files that heddle gen writes. Programs have no use for it.
package generated

import (
	"io/fs"

	"github.com/heddle-gpu/heddle/internal/stored"
)

// Kernel registers a compiled kernel under the keys of its type.
func Kernel(data string, keys ...string) { stored.Linked.AddKernel(data, keys...) }

// Sources registers the files of a package that hold device code, so that a launch can tell whether
// they have changed since a kernel was compiled from them.
func Sources(pkg string, files fs.FS) { stored.Linked.AddSources(pkg, files) }
