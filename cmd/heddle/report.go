package main

import (
	"fmt"
	"io"
	"strconv"
	"text/tabwriter"

	"github.com/heddle-gpu/heddle"
)

// printReports writes a table with a line for each function. The name comes last, since it can be long.
func printReports(w io.Writer, reports []heddle.Report) error {
	const gap = 2
	table := tabwriter.NewWriter(w, 0, 0, gap, ' ', tabwriter.AlignRight)
	fmt.Fprintln(table, "SGPRs\tVGPRs\tAGPRs\tspills\tLDS\tscratch\tcode\twaves\tlimit\t  function")
	for _, r := range reports {
		scratch, waves, limit, name := strconv.Itoa(r.Scratch), "-", "-", r.Name
		if r.DynamicStack {
			scratch += "+"
		}
		if r.Kernel {
			waves, limit = strconv.Itoa(r.Occupancy), r.Limit
		}
		if quoted := strconv.Quote(name); quoted != `"`+name+`"` {
			name = quoted
		}
		fmt.Fprintf(table, "%d\t%d\t%d\t%ds %dv\t%d\t%s\t%d\t%s\t%s\t  %s\n",
			r.SGPRs, r.VGPRs, r.AGPRs, r.SpilledSGPRs, r.SpilledVGPRs, r.LDS, scratch, r.CodeSize, waves, limit, name)
	}
	return table.Flush()
}
