package main

import (
	"fmt"

	"github.com/heddle-gpu/heddle/gpu"
)

func result[T ~int]() string {
	device, err := gpu.Open()
	if err != nil {
		return err.Error()
	}
	defer device.Close()
	out := make([]T, 1)
	err = device.Run(gpu.Grid{Blocks: gpu.Dim{X: 1}, Threads: gpu.Dim{X: 1}}, Triple[T]{out})
	return fmt.Sprint([]any{out[0], err})
}

func main() { fmt.Println(result[number]()) }
