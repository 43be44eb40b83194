package gpu

import (
	"bytes"
	"context"
	"errors"
	"fmt"
	"math/bits"
	"os"
	"path/filepath"
	"reflect"
	"slices"
	"strings"
	"sync"
	"unicode"

	"github.com/heddle-gpu/heddle/internal/driver"
	"github.com/heddle-gpu/heddle/internal/object"
	loader "github.com/heddle-gpu/heddle/internal/program"
	"github.com/heddle-gpu/heddle/internal/stored"
	"github.com/heddle-gpu/heddle/internal/variant"
)

// maxExactVariants is how many variants a kernel gets before its launches settle for coarse facts.
// NVIDIA's driver takes 20 to 150 ms over each.
const maxExactVariants = 16

// A program is a kernel type on one device.
type program struct {
	receiver reflect.Type // the kernel type, or what it points to
	layout   *layout
	stored   *stored.Kernel // nil on cpu

	mutex    sync.Mutex
	variants []*compiled
}

// compiled is a variant on the device.
type compiled struct {
	facts  variant.Facts
	code   []byte
	kernel driver.Kernel
}

func (d *Device) program(typ reflect.Type) (*program, error) {
	d.mutex.Lock()
	defer d.mutex.Unlock()
	if p := d.programs[typ]; p != nil {
		return p, nil
	}
	p := &program{receiver: typ}
	if typ.Kind() == reflect.Pointer {
		p.receiver = typ.Elem()
	}
	p.layout = layoutOf(p.receiver)
	if d.host == nil {
		if bits.UintSize != 64 {
			return nil, errors.New("compiled Go kernels need a 64-bit host")
		}
		var err error
		if p.stored, err = stored.Linked.Lookup(typ); err != nil {
			return nil, err
		}
	}
	d.programs[typ] = p
	return p, nil
}

// variant returns code that is right under the facts of a launch, and compiles it if need be.
func (p *program) variant(d *Device, facts *variant.Facts, grid driver.Dim) (*compiled, error) {
	p.mutex.Lock()
	defer p.mutex.Unlock()
	if c := p.find(facts); c != nil {
		return c, nil
	}
	wanted := *facts
	if len(p.variants) >= maxExactVariants {
		wanted = facts.Coarse(grid)
		if c := p.find(&wanted); c != nil {
			return c, nil
		}
	}
	wanted.Constants = bytes.Clone(wanted.Constants)
	c, err := p.compile(d, wanted)
	if err != nil {
		return nil, err
	}
	p.variants = append(p.variants, c)
	return c, nil
}

func (p *program) find(facts *variant.Facts) *compiled {
	if i := slices.IndexFunc(p.variants, func(c *compiled) bool { return c.facts.Equal(facts) }); i >= 0 {
		return p.variants[i]
	}
	return nil
}

func (p *program) compile(d *Device, facts variant.Facts) (*compiled, error) {
	code, err := loader.CompileIR(context.Background(), d.info, variant.Module(p.stored, facts))
	if err != nil {
		return nil, err
	}
	file, err := dump(p.stored.Name, code)
	if err != nil {
		return nil, err
	}
	module, err := d.driver.Load(file, code)
	if err != nil {
		return nil, err
	}
	d.own(new(resource), "module", ErrClosed, module.Close)
	return &compiled{facts, code, module.Kernels()[0]}, nil
}

// dump writes code into $HEDDLE_DUMP, if that is set. It returns what diagnostics should call it.
func dump(kernel string, code []byte) (file string, err error) {
	folder := os.Getenv("HEDDLE_DUMP")
	if folder == "" {
		return "code of " + kernel, nil
	}
	words := strings.FieldsFunc(kernel, func(r rune) bool { return !unicode.IsLetter(r) && !unicode.IsDigit(r) })
	extension := "ptx"
	if object.IsObject(code) {
		extension = "o"
	}
	file = filepath.Join(folder, fmt.Sprintf("%.50s-%08x.%s", strings.Join(words, "_"), uint32(stored.Fingerprint(code)), extension))
	if err := os.MkdirAll(folder, 0o777); err != nil {
		return "", err
	}
	return file, os.WriteFile(file, code, 0o666)
}
