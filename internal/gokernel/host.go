package gokernel

import (
	"context"
	"errors"
	"fmt"
	"io"
	"os"
	"os/exec"
	"path/filepath"

	"github.com/heddle-gpu/heddle/gpu"
	"github.com/heddle-gpu/heddle/gpu/generated/runner"
	"github.com/heddle-gpu/heddle/internal/device"
	"github.com/heddle-gpu/heddle/internal/driver"
	"github.com/heddle-gpu/heddle/internal/emu"
	"github.com/heddle-gpu/heddle/internal/front/golang/source"
)

// A host is the cpu device. It keeps the buffers here, and each launch takes them to a process that
// the kernel's package is linked into.
type host struct {
	emu.Memory
	info        driver.Info
	query       source.Query
	out, errOut io.Writer
	folder      string // temporary; made by the first launch
	programs    map[*source.Listed]*hostProgram
}

func openHost(query source.Query, options Options) (*host, error) {
	cpu, err := gpu.OpenDevice(device.CPU)
	if err != nil {
		return nil, err
	}
	p := cpu.Properties()
	h := &host{query: query, out: options.Out, errOut: options.Err, programs: map[*source.Listed]*hostProgram{}}
	h.Limit = p.Memory
	h.info = driver.Info{ID: p.Name, Name: p.Model, Memory: p.Memory, WarpSize: p.WarpSize, MaxBlockThreads: p.MaxBlockThreads}
	return h, cpu.Close()
}

func (h *host) Info() driver.Info { return h.info }

func (*host) Load(string, []byte) (driver.Module, error) { return nil, errors.ErrUnsupported }

func (h *host) run(ctx context.Context, k *kernel, launch driver.Launch, r *receiver) (driver.Stats, error) {
	executable, index, err := h.program(ctx, k)
	if err != nil {
		return driver.Stats{}, err
	}
	request := runner.Request{Kernel: index, Grid: gpu.Grid{Blocks: dimOf(launch.Grid), Threads: dimOf(launch.Block)}, Receiver: r.image}
	for _, a := range r.arrays {
		data := make([]byte, a.size)
		if err := h.Read(data, a.pointer); err != nil {
			return driver.Stats{}, err
		}
		request.Arrays = append(request.Arrays, runner.Array{Offset: a.offset, Data: data})
	}
	reply, err := h.exchange(ctx, executable, request)
	switch {
	case err != nil:
		return driver.Stats{}, fmt.Errorf("running kernel %s on cpu: %w", k.Name, err)
	case reply.Panic != nil:
		return driver.Stats{}, k.panicked(*reply.Panic)
	case reply.Error != "":
		return driver.Stats{}, errors.New(reply.Error)
	}
	for i, a := range r.arrays {
		err = errors.Join(err, h.Write(a.pointer, reply.Arrays[i].Data))
	}
	return driver.Stats{}, err
}

// exchange goes through files, since the package's initializers may use the standard streams.
func (h *host) exchange(ctx context.Context, executable string, request runner.Request) (reply runner.Reply, _ error) {
	requestFile, replyFile := filepath.Join(h.folder, "request.json"), filepath.Join(h.folder, "reply.json")
	if err := errors.Join(runner.Save(requestFile, request), os.RemoveAll(replyFile)); err != nil {
		return reply, err
	}
	command := exec.CommandContext(ctx, executable, requestFile, replyFile)
	command.Stdout, command.Stderr = h.out, h.errOut
	if err := command.Run(); err != nil {
		return reply, err
	}
	err := runner.Load(replyFile, &reply)
	if errors.Is(err, os.ErrNotExist) {
		err = errors.New("the package ended the program before the launch")
	}
	return reply, err
}

func (h *host) close() error { return os.RemoveAll(h.folder) }
