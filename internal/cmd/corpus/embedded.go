package main

// Programs that a library holds as text.

import (
	"bytes"
	"context"
	"fmt"
	"os"
	"slices"
	"strings"
)

// embeddedTexts holds the long texts of a binary, shortest first.
type embeddedTexts []string

func readTexts(ctx context.Context, packageName, library string) (embeddedTexts, error) {
	path, err := inPackage(ctx, packageName, libraryFolder, library)
	if err != nil {
		return nil, err
	}
	binary, err := os.ReadFile(path)
	return findTexts(binary), err
}

func findTexts(binary []byte) (texts embeddedTexts) {
	const shortest = 200
	isNotText := func(r rune) bool { return (r < ' ' || r > '~') && r != '\t' && r != '\n' && r != '\r' }
	for text := range bytes.FieldsFuncSeq(binary, isNotText) {
		if len(text) >= shortest {
			texts = append(texts, string(text))
		}
	}
	slices.SortStableFunc(texts, func(a, b string) int { return len(a) - len(b) })
	return texts
}

// with returns the shortest text that holds a mark.
func (texts embeddedTexts) with(mark string) (string, error) {
	i := slices.IndexFunc(texts, func(text string) bool { return strings.Contains(text, mark) })
	if i < 0 {
		return "", fmt.Errorf("no text in the library holds %q", mark)
	}
	return texts[i], nil
}
