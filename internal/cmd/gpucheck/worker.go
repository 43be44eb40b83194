package main

import (
	"context"
	"encoding/gob"
	"errors"
	"fmt"
	"io"
	"os"
	"os/exec"
	"time"

	"github.com/heddle-gpu/heddle/internal/cases"
	"github.com/heddle-gpu/heddle/internal/device"
	"github.com/heddle-gpu/heddle/internal/driver"
	"github.com/heddle-gpu/heddle/internal/launch"
)

// After a fault CUDA serves only a new process, and only the end of its process stops a kernel
// that hangs. But a context is too slow to start for every module. So a device lives in a child
// process, which is kept until a launch goes wrong.

// workerVariable names the device that a child process serves.
const workerVariable = "GPUCHECK_WORKER"

// A request asks for a module to be loaded unless it is already, and for a case to be launched.
// Either may be absent.
type request struct {
	Module string
	Case   *cases.Case
}

type response struct {
	Info   driver.Info
	Result launch.Result
	Error  string
}

// A worker is the parent's end of a child process.
type worker struct {
	device string
	limit  time.Duration // for one request

	child     *exec.Cmd // nil until a request needs it
	requests  *gob.Encoder
	responses *gob.Decoder
}

func (w *worker) ask(ctx context.Context, r request) (response, error) {
	if w.child == nil {
		if err := w.start(); err != nil {
			return response{}, err
		}
	}
	ctx, cancel := context.WithTimeout(ctx, w.limit)
	defer cancel()
	process := w.child.Process
	spare := context.AfterFunc(ctx, func() { _ = process.Kill() })

	var answer response
	err := w.requests.Encode(r)
	if err == nil {
		err = w.responses.Decode(&answer)
	}
	switch {
	case !spare():
		err = errors.New("it took too long")
	case err != nil:
		err = fmt.Errorf("the process died: %w", err)
	case answer.Error == "":
		return answer, nil
	case r.Case == nil: // a refused module harms nothing
		return answer, errors.New(answer.Error)
	default:
		err = errors.New(answer.Error)
	}
	w.stop()
	return answer, err
}

func (w *worker) start() error {
	self, err := os.Executable()
	if err != nil {
		return err
	}
	child := exec.Command(self)
	child.Env = append(os.Environ(), workerVariable+"="+w.device)
	child.Stderr = os.Stderr
	in, inErr := child.StdinPipe()
	out, outErr := child.StdoutPipe()
	if err := errors.Join(inErr, outErr, child.Start()); err != nil {
		return err
	}
	w.child, w.requests, w.responses = child, gob.NewEncoder(in), gob.NewDecoder(out)
	return nil
}

func (w *worker) stop() {
	if w.child != nil {
		_ = w.child.Process.Kill() // it may have died already
		_ = w.child.Wait()
		w.child = nil
	}
}

// A server is the child's end.
type server struct {
	name   string
	device driver.Device
	file   string
	module driver.Module
}

// serveIfWorker does not return in a child process.
func serveIfWorker() {
	if name := os.Getenv(workerVariable); name != "" {
		(&server{name: name}).serve(os.Stdin, os.Stdout)
		os.Exit(0)
	}
}

// serve answers requests until the parent is gone.
func (s *server) serve(in io.Reader, out io.Writer) {
	requests, responses := gob.NewDecoder(in), gob.NewEncoder(out)
	for {
		var r request
		if requests.Decode(&r) != nil {
			return
		}
		answer, err := s.answer(r)
		if err != nil {
			answer.Error = err.Error()
		}
		if responses.Encode(answer) != nil {
			return
		}
	}
}

func (s *server) answer(r request) (answer response, err error) {
	if s.device == nil {
		if s.device, err = device.Open(s.name); err != nil {
			return answer, err
		}
	}
	answer.Info = s.device.Info()
	if r.Module != s.file {
		err = s.load(r.Module)
	}
	if err == nil && r.Case != nil {
		answer.Result, err = r.Case.Launch(context.Background(), s.device, s.module)
	}
	return answer, err
}

func (s *server) load(file string) error {
	code, err := os.ReadFile(file)
	if err != nil {
		return err
	}
	module, err := s.device.Load(file, code)
	if err != nil {
		return err
	}
	if s.module != nil {
		err = s.module.Close()
	}
	s.file, s.module = file, module
	return err
}
