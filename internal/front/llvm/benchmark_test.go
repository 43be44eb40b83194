package llvm_test

import (
	"path/filepath"
	"testing"

	"github.com/heddle-gpu/heddle"
	"github.com/heddle-gpu/heddle/internal/front/llvm"
	"github.com/heddle-gpu/heddle/internal/ir"
)

// BenchmarkRead reads the corpus's applications for NVIDIA, bodies and all, in both forms.
func BenchmarkRead(b *testing.B) {
	files, _ := filepath.Glob(filepath.Join(*corpus, "apps", "nvptx", "*.ll"))
	if len(files) == 0 {
		b.Skip("needs -corpus")
	}
	var text, bitcode []string
	for i := 0; i < len(files); i += *every {
		source := readFile(b, files[i])
		text, bitcode = append(text, source), append(bitcode, toBitcode(b, source))
	}
	b.Run("text", func(b *testing.B) { readAll(b, text) })
	b.Run("bitcode", func(b *testing.B) { readAll(b, bitcode) })
}

func readAll(b *testing.B, sources []string) {
	var f ir.Func
	for b.Loop() {
		for _, source := range sources {
			m, err := llvm.Read(llvm.Input{File: "test", Data: source}, llvm.Options{})
			check(b, err)
			loader := m.Loader()
			for id, symbol := range m.Symbols {
				if symbol.Func != nil && symbol.Linkage != ir.Imported {
					check(b, loader.Load(ir.SymbolID(id), &f))
				}
			}
		}
	}
}

// BenchmarkLink compiles a kernel that takes one function from a library.
func BenchmarkLink(b *testing.B) {
	for _, library := range vendorLibraries {
		b.Run(library.name, func(b *testing.B) {
			source, options := library.caller(b)
			options.Verify = false
			for b.Loop() {
				_, err := heddle.Compile(b.Context(), "test.ll", []byte(source), options)
				check(b, err)
			}
		})
	}
}
