package main

// The sets piglit and traps: OpenCL programs whose headers give launches and expected values, in piglit's format.

import (
	"context"
	"errors"
	"io/fs"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
)

const trapsFolder = "test/traps"

func traps(context.Context) ([]unit, error) { return readTests(trapsFolder) }

func piglit(ctx context.Context) ([]unit, error) {
	root, err := inPackage(ctx, "piglit", libraryFolder, "piglit")
	if err != nil {
		return nil, err
	}
	return readTests(filepath.Join(root, "tests/cl/program/execute"), filepath.Join(root, "generated_tests/cl"))
}

// readTests reads the tests in and below some folders.
func readTests(folders ...string) (units []unit, err error) {
	visit := func(path string, _ fs.DirEntry, err error) error {
		if suffix := filepath.Ext(path); err != nil || suffix != ".cl" && suffix != ".program_test" {
			return err
		}
		u, err := readTest(path)
		units = append(units, u)
		return err
	}
	for _, folder := range folders {
		if err := filepath.WalkDir(folder, visit); err != nil {
			return nil, err
		}
	}
	return units, nil
}

// readTest reads a program with its header in a comment, or a header that names its program.
func readTest(path string) (unit, error) {
	text, err := os.ReadFile(path)
	if err != nil {
		return unit{}, err
	}
	header, folder := string(text), filepath.Dir(path)
	if filepath.Ext(path) == ".cl" {
		_, header, _ = strings.Cut(header, "/*!")
		header, _, _ = strings.Cut(header, "!*/")
	}
	config, tests := parseHeader(header)
	if file := config.get("program_source_file", ""); file != "" {
		if text, err = os.ReadFile(filepath.Join(folder, file)); err != nil {
			return unit{}, err
		}
	}

	name := strings.TrimSuffix(filepath.Base(path), filepath.Ext(path))
	u := unit{name: strings.TrimSuffix(name, "-1.0.generated"), source: string(text), isTest: true}
	u.flags = append(strings.Fields(config.get("build_options", "")), "-I"+folder, "-D__OPENCL_VERSION__=120")
	if config.get("clc_version_min", "") == "20" {
		u.flags = append(u.flags, "-cl-std=CL2.0")
	}
	u.cases, u.skip = parseCases(config, tests)
	if strings.HasSuffix(u.name, "should-skip") {
		u.skip = errors.New("tests piglit's own runner")
	}
	return u, nil
}

type setting struct{ key, value string }

// A section is the lines of [config] or of one [test].
type section []setting

// get returns the last value of a key.
func (s section) get(key, otherwise string) string {
	for _, line := range slices.Backward(s) {
		if line.key == key {
			return line.value
		}
	}
	return otherwise
}

var (
	headerComment = regexp.MustCompile(`#.*`)
	continuation  = regexp.MustCompile(`\\ *\n`)
	settingKey    = regexp.MustCompile(`^\s*(\w+)\s*:`)
)

func parseHeader(header string) (config section, tests []section) {
	header = continuation.ReplaceAllString(headerComment.ReplaceAllString(header, ""), " ")
	var sections []section
	for text := range strings.SplitSeq(header, "[test]") {
		var s section
		for line := range strings.Lines(text) {
			if key := settingKey.FindStringSubmatch(line); key != nil {
				s = append(s, setting{key[1], strings.Join(strings.Fields(line[len(key[0]):]), " ")})
			}
		}
		sections = append(sections, s)
	}
	return sections[0], sections[1:]
}
