#!/usr/bin/env bash
# Runs the whole corpus on an NVIDIA GPU, in two steps. docs/gpu.md has the details.
#
#   scripts/gpu.sh prepare [TARGET]        where Go and the corpus are: fills build/gpu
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

prepare() {
	local target=${1:-sm_90} set
	cd "$root"
	rm -rf "$bundle"
	go build -o "$work/heddle" ./cmd/heddle
	for set in "${sets[@]}"; do
		compile_set "$set" "$target"
	done
	mkdir -p "$bundle"
	CGO_ENABLED=0 GOOS=linux go build -trimpath -ldflags=-s -o "$bundle/" ./cmd/heddle ./internal/cmd/gpucheck
	tar -czf "$bundle/corpus.tar.gz" -C "$work" "${sets[@]}"
	echo "$target" >"$bundle/target"
	du -sh "$bundle"
}

check_corpus() {
	cd "$work"
	tar -xzf "$bundle/corpus.tar.gz"
	"$bundle/heddle" version
	if command -v nvidia-smi >/dev/null; then
		nvidia-smi --query-gpu=name,driver_version --format=csv || true
	fi
	"$bundle/gpucheck" -emulator "emu:$(<"$bundle/target")" "$@" "${sets[@]}"
}

run() {
	local report=${1:-$root/build/gpu-report.txt}
	[[ -f $bundle/target ]] || fail "$bundle is not ready: run 'scripts/gpu.sh prepare' first"
	check_corpus "${@:2}" 2>&1 | tee "$report"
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
