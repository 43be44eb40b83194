package main

import "context"

const emulatedFolder = "test/emulated"

func emulated(context.Context) ([]unit, error) { return readUnits(emulatedFolder) }
