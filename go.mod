module github.com/heddle-gpu/heddle

go 1.26.0

require (
	github.com/ebitengine/purego v0.11.3
	github.com/x448/float16 v0.8.4
	golang.org/x/sys v0.51.0
	golang.org/x/text v0.45.0
)
