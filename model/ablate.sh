#!/usr/bin/env bash
# Prints, as a Markdown table, what each part of the codec is worth: how much
# larger CORPUS/test becomes with a model that was trained without it.
#
# Usage: ablate.sh CORPUS [DERIVED]
#
# Each model is trained as the built-in one is, on the folders of CORPUS/train
# and of DERIVED. DERIVED is the output of derive.sh, which is run if it is
# left out.
set -euo pipefail
export LC_ALL=C

if (($# < 1 || $# > 2)) || [[ ! -d $1/train || ! -d $1/test || ! -d ${2:-.} ]]; then
	echo "usage: ablate.sh CORPUS [DERIVED], where CORPUS holds train and test" >&2
	exit 2
fi

root=$(realpath "$(dirname "$0")/..")
corpus=$(realpath "$1")
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT

derived=$(realpath "${2:-$work/derived}")
(($# == 2)) || "$root/model/derive.sh" "$corpus/train" "$derived"
go build -C "$root" -o "$work/markv" ./cmd/markv
cd "$work"

# variant NAME [FLAG...] trains a model, whose file's name heads its row.
models=()
variant() {
	./markv train --no-held-out -o "$1" "${@:2}" "$corpus"/train/*/ "$derived"/*/ >&2
	models+=(--model "$1")
}

variant "Nothing"
variant "The previous shape (its opcode stays)" --context opcode
variant "All Markov context for shapes" --context none
variant "Descriptors" --no-descriptors
variant "Move-to-front ranks" --no-ranks
variant "Type inference" --no-inference
variant "Copies" --no-copies
variant "All of these" --context none --no-descriptors --no-ranks --no-inference --no-copies

# The sets get plain names, so that no field of the CSV needs quotes.
mkdir sets
count=0
for set in "$corpus"/test/*/; do
	ln -s "$set" "sets/$((++count))"
done

./markv eval --csv "${models[@]}" sets/* | awk -F, '
	function field(name) { return $column[name] }
	function percent(x) { return x == "" ? "" : sprintf("%+.1f%%", 100 * x) }
	function commas(n) { return n < 1000 ? n : sprintf("%s,%03d", commas(int(n / 1000)), n % 1000) }
	function range(low, high) { return low == "" ? "" : percent(low) " to " percent(high) }

	NR == 1 { for (i = 1; i <= NF; i++) column[$i] = i; next }
	{ model = field("model"); difference = field("difference") }
	$1 == "models" { order[++models] = model; size[model] = field("model_size"); next }
	field("set") == "mean of sets" { mean[model] = difference; next }
	field("set") == "total" {
		coded[model] = field("coded_bytes"); total[model] = difference
		interval[model] = range(field("low"), field("high"))
		next
	}
	difference != "" {
		if (!(model in least) || difference + 0 < least[model]) least[model] = difference + 0
		if (!(model in most) || difference + 0 > most[model]) most[model] = difference + 0
	}
	END {
		print "| Left out | Model, bytes | Streams, bytes | Change | 95% interval | Mean of sets | Range of sets |"
		print "|---|--:|--:|--:|--:|--:|--:|"
		for (i = 1; i <= models; i++) {
			m = order[i]
			printf "| %s | %s | %s | %s | %s | %s | %s |\n", m, commas(size[m]), commas(coded[m]),
				percent(total[m]), interval[m], percent(mean[m]), range(least[m], most[m])
		}
	}'
