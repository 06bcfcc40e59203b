package describe

import (
	"bytes"
	"cmp"
	"io"
	"slices"
	"strings"

	"github.com/hcpfleet/hcpfleet/generator/diag"
)

const (
	// gap is the least space between two columns.
	gap = 2
	// narrowest keeps room for some text beside the deepest indent.
	narrowest = 30
)

// page collects text for a terminal, which must not obey anything that a user wrote.
type page struct {
	text bytes.Buffer
	// width is the terminal's, or 0 for a pipe.
	width int
}

func (p *page) limit() int {
	return max(cmp.Or(p.width, diag.PipeWidth), narrowest)
}

// line writes text whole, however long it is.
func (p *page) line(text string) {
	p.text.WriteString(diag.Printable(text) + "\n")
}

func (p *page) heading(title string) {
	p.line("")
	p.prose(0, title)
}

// prose writes a paragraph.
func (p *page) prose(indent int, text string) {
	if text != "" {
		p.flow(spaces(indent), indent, diag.Printable(text))
	}
}

// flow writes printable text after the start of a line, and goes on at an indent in as many lines as it needs.
// A word that is too long for that column starts further left, so that an address or a digest can be copied in one piece.
// Only a word that is wider than the page is split, and an image's name then keeps its digest whole.
func (p *page) flow(start string, indent int, text string) {
	line, separator := start, ""
	for word := range strings.SplitSeq(text, " ") {
		if image, digest, found := strings.Cut(word, "@"); found && diag.Columns(word) > p.limit() {
			line, separator, word = p.place(line, separator, indent, image), "", "@"+digest
		}
		line, separator = p.place(line, separator, indent, word), " "
	}
	p.endLine(line)
}

// place adds a word to a line, or ends that line for it. It returns the line that is not written yet.
func (p *page) place(line, separator string, indent int, word string) string {
	switch size := diag.Columns(word); {
	case diag.Columns(line)+len(separator)+size <= p.limit():
		return line + separator + word
	case word == "":
		return line
	case size <= p.limit():
		p.endLine(line)
		return spaces(min(indent, p.limit()-size)) + word
	}
	return p.split(line+separator, indent, word)
}

// split fills lines with a word, and returns the last of them unwritten.
func (p *page) split(line string, indent int, word string) string {
	used := diag.Columns(line)
	for _, r := range word {
		size := diag.Columns(string(r))
		if used+size > p.limit() {
			p.endLine(line)
			line, used = spaces(indent), indent
		}
		line, used = line+string(r), used+size
	}
	return line
}

func (p *page) endLine(line string) {
	if line = strings.TrimRight(line, " "); line != "" {
		p.text.WriteString(line + "\n")
	}
}

// table writes each row on one line, however wide it is, for scripts that read it.
func (p *page) table(rows [][]string) {
	widths := make([]int, len(rows[0])-1)
	for _, row := range rows {
		for i := range widths {
			widths[i] = max(widths[i], cellWidth(row[i]))
		}
	}
	for _, row := range rows {
		for i, width := range widths {
			p.text.WriteString(diag.Printable(row[i]) + spaces(width-cellWidth(row[i])+gap))
		}
		p.line(row[len(widths)])
	}
}

// fittedTable writes a table within the page, and wraps its last column. A row of one cell is a heading for the rows below it.
func (p *page) fittedTable(rows [][]string) {
	starts := p.columnStarts(topicIndent, rows)
	for _, row := range rows {
		if len(row) == 1 {
			p.prose(0, row[0])
			continue
		}
		line := ""
		for i, cell := range row {
			cell = diag.Printable(cell)
			// A cell that is wider than its column pushes the rest of its own row to the right.
			if line += spaces(starts[i] - diag.Columns(line)); i == len(row)-1 {
				p.flow(line, starts[i], cell)
				break
			}
			if diag.Columns(line+cell) > p.limit() {
				p.flow(line, starts[i], cell)
				line = ""
				continue
			}
			line += cell + spaces(gap)
		}
	}
}

// columnStarts leaves a part of the page to the last column. For that, the widest cells of the others stick out.
func (p *page) columnStarts(indent int, rows [][]string) []int {
	reserved := p.limit() / 3
	// On a narrow page, a third would make most rows stick out.
	if p.limit() < diag.PipeWidth {
		reserved = p.limit() / 4
	}
	var widths [][]int
	for _, row := range rows {
		for i, cell := range row[:len(row)-1] {
			if i == len(widths) {
				widths = append(widths, []int{0})
			}
			widths[i] = append(widths[i], cellWidth(cell))
		}
	}
	for i := range widths {
		slices.SortFunc(widths[i], func(a, b int) int { return b - a })
	}
	for {
		starts, widest := []int{indent}, 0
		for i, column := range widths {
			starts = append(starts, starts[i]+column[0]+gap)
			if column[0] > widths[widest][0] {
				widest = i
			}
		}
		if starts[len(widths)] <= p.limit()-reserved {
			return starts
		}
		widths[widest] = widths[widest][1:]
	}
}

func cellWidth(cell string) int {
	return diag.Columns(diag.Printable(cell))
}

func spaces(count int) string {
	return strings.Repeat(" ", max(count, 0))
}

func (p *page) writeTo(w io.Writer) error {
	_, err := p.text.WriteTo(w)
	return err
}
