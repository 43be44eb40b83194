package main

// A subject is what one table shows.
type subject struct {
	name    string // on the command line, and in the page's marker
	about   string
	measure func(*bench) (*table, error)
}

// figures lists the tables of docs/performance.md, in the order in which they are measured.
// To add one, give it a file with its function, a line here, and a pair of markers in that page.
var figures = []subject{
	{"quality", "size, registers and scratch of the code, over llc's", measureQuality},
}

// checks lists what is run only by name. Each fails if a module does.
var checks = []subject{}

// mainTargets has one target for each kind of code.
var mainTargets = []string{"sm_90", "gfx942", "gfx1100", "tahiti", "cypress"}
