package main

import (
	"context"
	"errors"
	"os"
	"time"

	"github.com/heddle-gpu/heddle/internal/cases"
	"github.com/heddle-gpu/heddle/internal/cmd/child"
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
	child.Process[request, response]
	limit time.Duration // for one request
}

func newWorker(device string, limit time.Duration) worker {
	return worker{child.Process[request, response]{Setting: workerVariable + "=" + device}, limit}
}

func (w *worker) ask(ctx context.Context, r request) (response, error) {
	ctx, cancel := context.WithTimeout(ctx, w.limit)
	defer cancel()
	answer, err := w.Ask(ctx, r)
	switch {
	case errors.Is(err, context.DeadlineExceeded):
		return answer, errors.New("it took too long")
	case err != nil || answer.Error == "":
		return answer, err
	case r.Case != nil: // a refused module harms nothing
		w.Stop()
	}
	return answer, errors.New(answer.Error)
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
	s := server{name: os.Getenv(workerVariable)}
	if s.name == "" {
		return
	}
	child.Serve(func(r request) response {
		answer, err := s.answer(r)
		if err != nil {
			answer.Error = err.Error()
		}
		return answer
	})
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
