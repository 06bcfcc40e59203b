package load

import (
	"fmt"

	"github.com/hcpfleet/hcpfleet/generator/diag"
)

// Cite prepares the arguments of a message that is shown at a position. It puts words in the place of each position on that same line,
// since a file and a line in a message make the reader look for a second place.
func Cite(at diag.Position, args []any) {
	for i, arg := range args {
		switch other, isPosition := arg.(diag.Position); {
		case !isPosition || other.File != at.File || other.Line != at.Line:
		case other.Column == at.Column:
			args[i] = "this line"
		default:
			args[i] = fmt.Sprintf("column %d of this line", other.Column)
		}
	}
}
