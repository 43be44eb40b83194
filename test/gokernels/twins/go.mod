// The path lies under Heddle's, so that the compiler can be timed apart from the loading of its code.
module github.com/heddle-gpu/heddle/test/gokernels/twins

go 1.26

require (
	github.com/heddle-gpu/heddle v0.0.0
	heddle.test/gokernels v0.0.0
)

replace heddle.test/gokernels => ../
