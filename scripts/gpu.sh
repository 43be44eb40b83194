#!/usr/bin/env bash
# Runs the Go kernels and the whole corpus on an NVIDIA GPU, in two steps. docs/gpu.md has the details.
#
#   scripts/gpu.sh prepare [TARGET]        where Go, ptxas and the corpus are: fills build/gpu
#   scripts/gpu.sh run [REPORT [FLAG]...]  where the GPU is: needs only this script and build/gpu
#
# TARGET is sm_90 and REPORT is build/gpu-report.txt by default. The flags are gpucheck's.
set -euo pipefail

root=$(cd "$(dirname "$0")/.." && pwd)
bundle=$root/build/gpu
corpus=${HEDDLE_CORPUS:-$HOME/.cache/heddle-corpus}
sets=(traps piglit apps) # the slowest to load comes last, in case time runs out

fail() {
	echo "gpu.sh: $*" >&2
	exit 1
}

compile_set() {
	local set=$1 target=$2 module
	compgen -G "$corpus/$set/nvptx/*.ll" >/dev/null || fail "$corpus has no $set for nvptx: build the corpus first"
	mkdir "$work/$set"
	for module in "$corpus/$set"/nvptx/*.ll; do
		"$work/heddle" build -target "$target" -o "$work/$set/$(basename "$module" .ll).ptx" "$module"
		if [[ -f ${module%.ll}.json ]]; then
			cp "${module%.ll}.json" "$work/$set"
		fi
	done
}

build_go_kernels() {
	local target=$1 folder=$work/go/gpu
	HEDDLE=$work/heddle scripts/gokernels.sh build "$folder" "$target"
	CGO_ENABLED=0 go test -trimpath -ldflags=-s -c -o "$folder/" ./gpu
	cp -r gpu/testdata "$folder"
	mkdir "$work/go/examples"
	cp examples/saxpy.ll "$work/go/examples"
}

prepare() {
	local target=${1:-sm_90} set
	cd "$root"
	rm -rf "$bundle"
	go build -o "$work/heddle" ./cmd/heddle
	for set in "${sets[@]}"; do
		compile_set "$set" "$target"
	done
	build_go_kernels "$target"
	mkdir -p "$bundle"
	tar -czf "$bundle/go.tar.gz" -C "$work" go
	CGO_ENABLED=0 GOOS=linux go build -trimpath -ldflags=-s -o "$bundle/" ./cmd/heddle ./internal/cmd/gpucheck
	tar -czf "$bundle/corpus.tar.gz" -C "$work" "${sets[@]}"
	echo "$target" >"$bundle/target"
	du -sh "$bundle"
}

# device_of FLAG... prints the device that gpucheck's flags name.
device_of() {
	local device=cuda:0 previous='' flag
	for flag; do
		[[ $previous == -device ]] && device=$flag
		[[ $flag == -device=* ]] && device=${flag#*=}
		previous=$flag
	done
	echo "$device"
}

# Each program has a process of its own, so that a fault in one leaves the GPU to the next.
check_go_kernels() {
	local device=$1 status=0 tests twins=(timeout 2m ./twins -device "$1" -twins twins.ptx)
	tar -xzf "$bundle/go.tar.gz" -C "$work"
	cd "$work/go/gpu"
	if [[ $device != emu:* ]]; then
		twins+=(-size large -bar 1.05)
		[[ ! -f cub.so ]] || twins+=(-cub ./cub.so)
	fi
	for tests in semantics work gpu; do
		echo "== the tests of $tests on $device"
		HEDDLE_DEVICE=$device HEDDLE_TEST_GPU=$device "./$tests.test" -test.timeout 1m -test.skip Linked || status=1
	done
	echo "== the work kernels against their twins"
	"${twins[@]}" || status=1
	echo "== package algo against CUB"
	"${twins[@]}" -measure algo || status=1
	echo "== latency"
	"${twins[@]}" -measure latency || status=1
	return $status
}

check_corpus() {
	cd "$work"
	tar -xzf "$bundle/corpus.tar.gz"
	"$bundle/gpucheck" -emulator "emu:$(<"$bundle/target")" "$@" "${sets[@]}"
}

check() {
	local status=0
	"$bundle/heddle" version
	if command -v nvidia-smi >/dev/null; then
		nvidia-smi --query-gpu=name,driver_version --format=csv || true
	fi
	check_go_kernels "$(device_of "$@")" || status=1
	check_corpus "$@" || status=1
	return $status
}

run() {
	local report=${1:-$root/build/gpu-report.txt}
	[[ -f $bundle/target ]] || fail "$bundle is not ready: run 'scripts/gpu.sh prepare' first"
	check "${@:2}" 2>&1 | tee "$report"
}

case ${1:-} in
prepare | run)
	work=$(mktemp -d)
	trap 'rm -rf "$work"' EXIT
	"$@"
	;;
*)
	sed -n '2,/^set /s/^# \{0,1\}//p' "$0" >&2
	exit 2
	;;
esac
