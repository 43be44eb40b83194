#!/usr/bin/env bash
# Uses test/gokernels as an outside program would: in a copy, after heddle gen.
#
#   scripts/gokernels.sh test [TARGET]...              tests on cpu and each emu:TARGET; gives ptxas any PTX
#   scripts/gokernels.sh twins [FLAG]... [KERNEL]...   compares the work kernels with CUDA C or HIP; -h lists the flags
#   scripts/gokernels.sh build FOLDER [TARGET]         builds the tests and the comparison for a machine with a GPU
#
# TARGET is sm_90 by default. ptxas must be on PATH, with NVRTC in the same toolkit. HIP needs clang-22.
set -euo pipefail

root=$(cd "$(dirname "$0")/.." && pwd)
export CGO_ENABLED=0

# R600 has neither float64 nor atomics of 64 bits, which these need.
wide_tests='TestAtomics|TestNaNCompare|TestMinMax|TestConversions|TestNoFusing|TestSum/64'

# generate FOLDER points a copied module at this checkout, and runs heddle gen there.
generate() {
	local heddle=${HEDDLE:-$work/heddle}
	[[ -x $heddle ]] || go build -C "$root" -o "$heddle" ./cmd/heddle
	cp "$root/go.sum" "$1"
	go mod edit -C "$1" -replace "github.com/heddle-gpu/heddle=$root"
	go list -C "$1" -mod=mod -deps -test ./... >/dev/null # completes go.mod
	(cd "$1" && "$heddle" gen ./... >/dev/null)
}

# build_twins FOLDER
build_twins() {
	generate "$module/twins"
	go vet -C "$module/twins" -trimpath .
	go build -C "$module/twins" -trimpath -ldflags=-s -o "$1/" .
}

command_test() {
	local target skipped
	generate "$module"
	go vet -C "$module" -trimpath ./...
	HEDDLE_DEVICE=cpu go test -C "$module" -trimpath -count=1 ./semantics ./work
	for target in "${@:-sm_90}"; do
		echo "on emu:$target"
		skipped=()
		[[ $target == sm_* || $target == gfx* || $target == tahiti ]] || skipped=(-skip "$wide_tests")
		HEDDLE_DEVICE=emu:$target HEDDLE_DUMP=$work/$target go test -C "$module" -trimpath -count=1 "${skipped[@]}" ./semantics ./work
		[[ $target != sm_* ]] || assemble "$target"
	done
}

# assemble gives ptxas the variants that the tests compiled for a target.
assemble() {
	local files=("$work/$1"/*.ptx)
	printf '%s\0' "${files[@]}" | xargs -0 -n 1 -P "$(nproc)" ptxas -arch="$1" -o /dev/null
	echo "ptxas accepts ${#files[@]} variants"
}

command_twins() {
	build_twins "$work"
	"$work/twins" -twins "$module/work/twins.cu" "$@"
}

command_build() {
	local folder target=${2:-sm_90}
	folder=$(mkdir -p "$1" && cd "$1" && pwd)
	generate "$module"
	go test -C "$module" -trimpath -ldflags=-s -c -o "$folder/" ./semantics ./work
	build_twins "$folder"
	"$folder/twins" -device "emu:$target" -twins "$module/work/twins.cu" -keep "$work/ptx" saxpy >/dev/null
	# A driver refuses a version newer than its own, and the twins need none newer than Heddle's.
	sed "s/^\.version .*/$(grep '^\.version' "$work/ptx/saxpy.ptx")/" "$work/ptx/twins.ptx" >"$folder/twins.ptx"
	ptxas -arch="$target" -o /dev/null "$folder/twins.ptx"
	nvcc -arch="$target" -O3 -shared -Xcompiler -fPIC,-static-libstdc++,-static-libgcc -o "$folder/cub.so" "$module/twins/cub.cu" ||
		echo "nvcc cannot build cub.cu, so package algo will be timed alone" >&2
}

if ! declare -F "command_${1:-}" >/dev/null; then
	sed -n '2,/^set /s/^# \{0,1\}//p' "$0" >&2
	exit 2
fi
work=$(mktemp -d)
module=$work/gokernels
trap 'rm -rf "$work"' EXIT
cp -r "$root/test/gokernels" "$module"
"command_$1" "${@:2}"
