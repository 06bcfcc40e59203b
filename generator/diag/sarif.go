package diag

import (
	"io"
	"net/url"
	"slices"
	"strings"
)

type sarifLog struct {
	Schema  string     `json:"$schema"`
	Version string     `json:"version"`
	Runs    []sarifRun `json:"runs"`
}

type sarifRun struct {
	Tool struct {
		Driver sarifDriver `json:"driver"`
	} `json:"tool"`
	ColumnKind string        `json:"columnKind"`
	Results    []sarifResult `json:"results"`
}

type sarifDriver struct {
	Name    string      `json:"name"`
	Version string      `json:"version,omitempty"`
	Rules   []sarifRule `json:"rules"`
}

type sarifRule struct {
	ID               string     `json:"id"`
	ShortDescription *sarifHelp `json:"shortDescription,omitempty"`
	FullDescription  *sarifHelp `json:"fullDescription,omitempty"`
	Help             *sarifHelp `json:"help,omitempty"`
}

type sarifHelp struct {
	Text     string `json:"text"`
	Markdown string `json:"markdown,omitempty"`
}

type sarifResult struct {
	RuleID    string   `json:"ruleId"`
	RuleIndex int      `json:"ruleIndex"`
	Level     Severity `json:"level"`
	Message   struct {
		Text string `json:"text"`
	} `json:"message"`
	Locations [1]sarifLocation `json:"locations"`
}

type sarifLocation struct {
	Physical struct {
		Artifact struct {
			URI string `json:"uri"`
		} `json:"artifactLocation"`
		Region struct {
			StartLine   int `json:"startLine"`
			StartColumn int `json:"startColumn"`
		} `json:"region"`
	} `json:"physicalLocation"`
}

// sarifText keeps users' text from being read as a placeholder, {0}, or as a link, [text](target).
var sarifText = strings.NewReplacer("{", "{{", "}", "}}", "](", `\](`)

// WriteSARIF writes the findings as a SARIF 2.1.0 log.
func (r Report) WriteSARIF(w io.Writer) error {
	run := sarifRun{ColumnKind: "unicodeCodePoints", Results: []sarifResult{}}
	rules := []sarifRule{}
	for _, finding := range r.Findings {
		index := slices.IndexFunc(rules, func(rule sarifRule) bool { return rule.ID == finding.Rule })
		if index < 0 {
			rule, err := r.sarifRule(finding.Rule)
			if err != nil {
				return err
			}
			index, rules = len(rules), append(rules, rule)
		}
		result := sarifResult{RuleID: finding.Rule, RuleIndex: index, Level: finding.Severity}
		result.Message.Text = sarifText.Replace(finding.messageWithHint())
		at, place := r.fromRepositoryRoot(finding.Position), &result.Locations[0].Physical
		place.Artifact.URI = (&url.URL{Path: at.File}).String()
		place.Region.StartLine, place.Region.StartColumn = max(at.Line, 1), max(at.Column, 1)
		run.Results = append(run.Results, result)
	}
	run.Tool.Driver = sarifDriver{Name: "hcpfleet", Version: r.Version, Rules: rules}
	return writeIndented(w, sarifLog{Schema: "https://json.schemastore.org/sarif-2.1.0.json", Version: "2.1.0", Runs: []sarifRun{run}})
}

func (r Report) sarifRule(name string) (sarifRule, error) {
	if r.Explain == nil {
		return sarifRule{ID: name}, nil
	}
	explanation, err := r.Explain(name)
	if err != nil {
		return sarifRule{}, err
	}
	var text strings.Builder
	err = explanation.WriteText(&text, PipeWidth)
	return sarifRule{
		ID: name, ShortDescription: &sarifHelp{Text: explanation.Summary}, FullDescription: &sarifHelp{Text: explanation.Why},
		Help: &sarifHelp{Text: text.String(), Markdown: explanation.Markdown()},
	}, err
}
