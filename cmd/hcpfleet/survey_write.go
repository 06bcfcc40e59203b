package main

import (
	"fmt"
	"io"

	"github.com/hcpfleet/hcpfleet/generator/diag"
)

// write prints a survey with its summary. As text, each fleet has a part that writeFleet fills; every other format is one document.
func (s *survey) write(format string, writeFleet func(*member) error, writeMarkdown func(diag.Fleets, io.Writer) error) (err error) {
	switch format {
	case formatText:
		for _, m := range s.members {
			fmt.Fprintf(s.app.stdout, "== %s ==\n", diag.Printable(m.Title()))
			if err := writeFleet(m); err != nil {
				return err
			}
			fmt.Fprintln(s.app.stdout)
		}
	case formatMarkdown:
		err = writeMarkdown(s.outcome(), s.app.stdout)
	default:
		err = s.app.writeReport(format, s.report())
	}
	if err == nil {
		fmt.Fprintln(s.app.prose(format), s.outcome().Summary())
	}
	return err
}
