package diag

import (
	"encoding/json"
	"io"
	"io/fs"
	"path"
)

// Report is the outcome of one run, ready to be written in any format. Findings are written in the order given.
type Report struct {
	Findings Findings
	Changes  []Change
	// Notes are those of a plan, for JSON.
	Notes []string
	// Fleets are those of a report on a whole repository, for JSON. Source is then the repository, and Folder is empty.
	Fleets []Fleet
	// Source is the fleet folder, from which the text format quotes lines. It may be nil.
	Source fs.FS
	// Folder is the fleet folder within its repository, for the formats that name files from the repository's root.
	Folder string
	// Version is the tool's, for SARIF.
	Version string
	// Explain gives SARIF the help for each rule that has a finding. It may be nil.
	Explain func(rule string) (*Explanation, error)
	// Color turns on terminal colours in the text format.
	Color bool
}

// WriteJSON writes one object, whose findings and changes are arrays even when empty.
func (r Report) WriteJSON(w io.Writer) error {
	changes := append([]Change{}, r.Changes...)
	for i := range changes {
		if changes[i].Fields == nil {
			changes[i].Fields = []string{}
		}
	}
	return writeIndented(w, struct {
		Findings Findings `json:"findings"`
		Changes  []Change `json:"changes"`
		Notes    []string `json:"notes,omitempty"`
		Fleets   []Fleet  `json:"fleets,omitempty"`
	}{append(Findings{}, r.Findings...), changes, r.Notes, r.Fleets})
}

func (r Report) fromRepositoryRoot(at Position) Position {
	at.File = path.Join(r.Folder, at.File)
	return at
}

func (f Finding) messageWithHint() string {
	if f.Hint == "" {
		return f.Message
	}
	return f.Message + "\nhint: " + f.Hint
}

func writeIndented(w io.Writer, value any) error {
	encoder := json.NewEncoder(w)
	encoder.SetEscapeHTML(false)
	encoder.SetIndent("", "  ")
	return encoder.Encode(value)
}
