package diag

import (
	"strconv"
	"strings"
	"unicode"

	"github.com/fatih/color"
)

// PipeWidth is how many columns text may take where no terminal says so.
const PipeWidth = 120

// painter colours text if it is true, whatever the colour library's global setting says.
type painter bool

func (p painter) paint(text string, attributes ...color.Attribute) string {
	if !p {
		return text
	}
	style := color.New(attributes...)
	style.EnableColor()
	return style.Sprint(text)
}

// Printable returns text with line breaks, and whatever else a terminal would obey or hide, spelt as Go escapes.
func Printable(text string) string {
	var shown strings.Builder
	for _, r := range text {
		if unicode.IsGraphic(r) {
			shown.WriteRune(r)
		} else {
			shown.WriteString(strings.Trim(strconv.QuoteRune(r), "'"))
		}
	}
	return shown.String()
}

// printableLines is Printable for text whose line breaks are meant.
func printableLines(text string) []string {
	lines := strings.Split(text, "\n")
	for i, line := range lines {
		lines[i] = Printable(line)
	}
	return lines
}
