package load

import (
	"errors"
	"io/fs"
	"strings"
	"unicode"
	"unicode/utf8"

	textunicode "golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"

	"github.com/hcpfleet/hcpfleet/generator/diag"
	"github.com/hcpfleet/hcpfleet/generator/internal/limit"
)

// The limits on one input file. A real one stays far below each.
const (
	MaxFileSize = 1 << 20
	MaxDepth    = 64
	// MaxValues counts a value again each time that an alias repeats it.
	MaxValues = 100_000
	// MaxExpandedSize bounds the text that aliases can multiply.
	MaxExpandedSize = 4 << 20
)

// Text reads a file as text: UTF-8, or UTF-16 with its byte-order mark. Beside findings, the text is only what could be decoded.
func Text(fsys fs.FS, name string) (string, diag.Findings) {
	raw, err := limit.ReadFile(fsys, name, MaxFileSize)
	if errors.Is(err, limit.SizeError(MaxFileSize)) {
		return "", diag.Findings{
			RuleLimit.At(diag.StartOf(name),
				"keep large content outside the fleet's input, and spread many hosts over several inventories",
				"the file is larger than the limit of 1 MiB"),
		}
	} else if err != nil {
		return "", diag.Findings{
			RuleUnreadable.At(diag.StartOf(name), "make it a regular file that you can read", "the file cannot be read: %s", cause(err)),
		}
	}
	// The decoder cannot fail: it turns what it cannot read into U+FFFD.
	decoded, _, _ := transform.Bytes(textunicode.BOMOverride(textunicode.UTF8.NewDecoder()), raw)
	text := string(decoded)
	if offset := strings.IndexFunc(text, isUnprintable); offset >= 0 {
		character, _ := utf8.DecodeRuneInString(text[offset:])
		at := positionAt(name, text, offset)
		if character == utf8.RuneError || character == 0 {
			return text,
				diag.Findings{RuleUnreadable.At(at, "save the file as UTF-8", "the file is not UTF-8 text, nor UTF-16 with a byte-order mark")}
		}
		return text, diag.Findings{RuleUnreadable.At(at, "delete the character", "there is an invisible control character here, %U", character)}
	}
	return text, nil
}

// isUnprintable is true of the characters that YAML cannot carry from one program to the next.
func isUnprintable(character rune) bool {
	switch character {
	case '\t', '\n', '\r':
		return false
	case '\uFEFF', utf8.RuneError, '\uFFFE', '\uFFFF':
		return true
	}
	return unicode.IsControl(character)
}

func positionAt(file, text string, offset int) diag.Position {
	before := text[:offset]
	return diag.Position{
		File:   file,
		Line:   strings.Count(before, "\n") + 1,
		Column: utf8.RuneCountInString(before[strings.LastIndexByte(before, '\n')+1:]) + 1,
	}
}
