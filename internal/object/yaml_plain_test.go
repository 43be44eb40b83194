package object

import (
	"bytes"
	"math/rand/v2"
	"testing"
)

const plainDocument = `---
amdhsa.kernels:
  - .args:
      - .name:           !str n
        .offset:         0
        .type_name:      'float*'
      - .is_const:       true
        .offset:         70000
    .language:       OpenCL C
    .language_version:
      - 1
      - 2
    .symbol:         k.kd
  - .args:           []
amdhsa.target:   amdgcn-amd-amdhsa--gfx942
...
`

// Whatever the plain reader takes, the general parser must read in the same way.
func TestPlainMetadataAgreesWithTheParser(t *testing.T) {
	const noise = " -:'\n0a.#!\"[{&*T"
	random := rand.New(rand.NewPCG(1, 2))
	for i := range 4000 {
		text := []byte(plainDocument)
		if i > 0 {
			text[random.IntN(len(text))] = noise[random.IntN(len(noise))]
		}
		got, ok := plainMetadata(text)
		if !ok && i > 0 {
			continue
		}
		if want, err := parseMetadata(text); !ok || err != nil || !bytes.Equal(got, want) {
			t.Fatalf("%s\ngot  %q (%v)\nwant %q (%v)", text, got, ok, want, err)
		}
	}
}
