package main

// Heddle's, llc's and ptxas's command lines, and their outputs.

import (
	"crypto/sha256"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strconv"
	"strings"
	"sync"

	"github.com/heddle-gpu/heddle/internal/corpus"
	"github.com/heddle-gpu/heddle/internal/device"
)

// A job is a program that turns one file into another.
type job struct {
	command []string // without the files
	input   string
	suffix  string // of the output
}

func (j job) argv(output string) []string {
	return slices.Concat(j.command, []string{"-o", output, j.input})
}

func (b *bench) heddleJob(m corpus.Module, target string, flags ...string) job {
	command := append([]string{b.heddle, "build", "-target", target}, flags...)
	if device.IsNVIDIA(target) {
		return job{command, string(m), ".ptx"}
	}
	return job{command, string(m), ".o"}
}

func llcJob(m corpus.Module, target string) job {
	if device.IsNVIDIA(target) {
		return llcAssemblyJob(m, target)
	}
	return job{[]string{"llc-22", "-O2", "-mcpu=" + target, "-filetype=obj"}, string(m), ".o"}
}

func llcAssemblyJob(m corpus.Module, target string) job {
	return job{[]string{"llc-22", "-O2", "-mcpu=" + target, "-filetype=asm"}, string(m), corpus.Assembly}
}

func ptxasJob(ptx, target string) job {
	const oldest = 75 // that ptxas 13 knows
	if version, _ := strconv.Atoi(strings.Trim(target, "sm_af")); version < oldest {
		target = fmt.Sprint("sm_", oldest)
	}
	return job{[]string{"ptxas", "-v", "-arch=" + target}, ptx, ".cubin"}
}

// heddleCode compiles a module with Heddle, and returns the path of the code.
func (b *bench) heddleCode(m corpus.Module, target string, flags ...string) (string, error) {
	j := b.heddleJob(m, target, flags...)
	code := b.newFile(j.suffix)
	_, err := b.run(j.argv(code)...)
	return code, err
}

// llcCode returns the path of llc's code for a module, in the form that a driver loads.
func (b *bench) llcCode(m corpus.Module, target string) (string, error) {
	if device.IsNVIDIA(target) {
		return b.llcAssembly(m, target)
	}
	code, _, err := b.output(llcJob(m, target))
	if err == nil && corpus.FlavourOf(target) == corpus.AMDHSA {
		code, _, err = b.output(job{[]string{"ld.lld-22", "-shared"}, code, ".hsaco"})
	}
	return code, err
}

// llcAssembly returns the path of llc's assembly for a module, which the corpus has for one chip of each flavour.
func (b *bench) llcAssembly(m corpus.Module, target string) (string, error) {
	path := m.With(corpus.Assembly)
	if _, err := os.Stat(path); err == nil && target == corpus.FlavourOf(target).Chip() {
		return path, nil
	}
	path, _, err := b.output(llcAssemblyJob(m, target))
	return path, err
}

// output returns the path of an outside tool's output, and what the tool printed. It runs the job only
// if no output has been kept for the same command and the same contents.
func (b *bench) output(j job) (path, printed string, err error) {
	if path, err = b.keptPath(j); err != nil {
		return "", "", err
	}
	mutex, _ := b.making.LoadOrStore(path, new(sync.Mutex))
	mutex.(*sync.Mutex).Lock()
	defer mutex.(*sync.Mutex).Unlock()
	if text, err := os.ReadFile(path + logSuffix); err == nil {
		return path, string(text), nil
	}
	if printed, err = b.run(j.argv(path)...); err != nil {
		return "", "", err
	}
	return path, printed, os.WriteFile(path+logSuffix, []byte(printed), 0o666)
}

// timeJob runs a job and measures it. All such jobs write to one file, so that each pays the same for that.
func (b *bench) timeJob(j job) (outcome, error) { return b.time(j.argv(b.timedOutput())...) }

func (b *bench) timedOutput() string { return filepath.Join(b.scratch, "timed") }

// timeAndKeep is timeJob for an outside tool, whose output other tables then need not make again.
func (b *bench) timeAndKeep(j job) (outcome, error) {
	path, err := b.keptPath(j)
	if err != nil {
		return outcome{}, err
	}
	o, err := b.timeJob(j)
	if err != nil {
		return o, err
	}
	output, err := os.ReadFile(b.timedOutput())
	if err == nil {
		err = os.WriteFile(path, output, 0o666)
	}
	if err == nil {
		err = os.WriteFile(path+logSuffix, []byte(o.Output), 0o666)
	}
	return o, err
}

// logSuffix names the file with what a tool printed. It is written last, so it also says that the output is whole.
const logSuffix = ".log"

func (b *bench) keptPath(j job) (string, error) {
	input, err := os.ReadFile(j.input)
	digest := sha256.Sum256(fmt.Append(input, j.command))
	return filepath.Join(b.keep, fmt.Sprintf("%x%s", digest[:12], j.suffix)), err
}
