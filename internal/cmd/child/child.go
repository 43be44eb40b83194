// Package child lets a program hand work to a second copy of itself.
package child

import (
	"context"
	"encoding/gob"
	"errors"
	"fmt"
	"os"
	"os/exec"
)

// A Process answers one request at a time. It starts with the first, and again with the next after it has stopped.
type Process[Request, Response any] struct {
	// Setting is NAME=VALUE for its environment. By that the program knows to call Serve.
	Setting string

	command   *exec.Cmd
	requests  *gob.Encoder
	responses *gob.Decoder
}

// Ask sends a request and waits for the response. After an error, which may be the context's, the process has stopped.
func (p *Process[Request, Response]) Ask(ctx context.Context, request Request) (response Response, err error) {
	if p.command == nil {
		if err := p.start(); err != nil {
			return response, err
		}
	}
	process := p.command.Process
	spare := context.AfterFunc(ctx, func() { _ = process.Kill() })
	if err = p.requests.Encode(request); err == nil {
		err = p.responses.Decode(&response)
	}
	switch {
	case !spare():
		err = context.Cause(ctx)
	case err != nil:
		err = fmt.Errorf("the process died: %w", err)
	default:
		return response, nil
	}
	p.Stop()
	return response, err
}

func (p *Process[Request, Response]) start() error {
	self, err := os.Executable()
	if err != nil {
		return err
	}
	command := exec.Command(self)
	command.Env, command.Stderr = append(os.Environ(), p.Setting), os.Stderr
	in, inErr := command.StdinPipe()
	out, outErr := command.StdoutPipe()
	if err := errors.Join(inErr, outErr, command.Start()); err != nil {
		return err
	}
	p.command, p.requests, p.responses = command, gob.NewEncoder(in), gob.NewDecoder(out)
	return nil
}

// Stop ends the process, if it is running.
func (p *Process[Request, Response]) Stop() {
	if p.command != nil {
		_ = p.command.Process.Kill() // it may have died already
		_ = p.command.Wait()
		p.command = nil
	}
}

// Serve is the child's end. It answers requests until the parent is gone, and then ends the program.
func Serve[Request, Response any](answer func(Request) Response) {
	requests, responses := gob.NewDecoder(os.Stdin), gob.NewEncoder(os.Stdout)
	for {
		var request Request
		if requests.Decode(&request) != nil || responses.Encode(answer(request)) != nil {
			os.Exit(0)
		}
	}
}
