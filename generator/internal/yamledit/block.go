package yamledit

import (
	"errors"
	"fmt"
	"strings"

	"go.yaml.in/yaml/v3"
)

// AddKeys returns a file with more keys in one of its top-level maps, which it adds if the file lacks it. The keys are YAML in block style.
// It fails unless the file and that map are in block style too, and every other value stays.
func AddKeys(content []byte, name, keys string) ([]byte, error) {
	encoding := encodingOf(content)
	text, err := encoding.NewDecoder().String(string(content))
	if err != nil {
		return nil, err
	}
	before, err := parse(text)
	if err != nil {
		return nil, err
	}
	added, err := before.addBlock(name, strings.Split(strings.TrimSuffix(keys, "\n"), "\n"))
	if err != nil {
		return nil, err
	}
	after, err := parse(spliced(text, []splice{added}))
	if err != nil {
		return nil, err
	}
	want, got := map[leafPath]scalar{}, map[leafPath]scalar{}
	collectLeaves(before.root, "", want)
	collectLeaves(after.root, "", got)
	for path, value := range want {
		if got[path] != value {
			return nil, fmt.Errorf("%s would change as well", path)
		}
	}
	return encoding.NewEncoder().Bytes([]byte(after.text))
}

func (d *document) addBlock(name string, lines []string) (splice, error) {
	own, found := ownEntry(d.root, name)
	switch lineEnd := d.lineEndNear(0); {
	case d.root == nil || isFlow(d.root) || d.endsInOpenBlockScalar():
		return splice{}, errors.New("the file is not a map in block style")
	case !found:
		return d.appendLine(d.lines[d.root.Line:], lineEnd+strings.Join(append([]string{name + ":"}, lines...), lineEnd+"  ")), nil
	case own.value.Kind != yaml.MappingNode || isFlow(own.value) || own.value.Anchor != "":
		return splice{}, fmt.Errorf("%s is not a map of its own in block style", name)
	}
	start := d.offset(own.value.Content[0])
	indentation, _ := d.indentation(start)
	next := d.lineEndNear(start) + indentation
	// Only behind a single word is the end of the map certain.
	if last := own.value.Content[len(own.value.Content)-1]; last.Kind == yaml.ScalarNode && last.Value != "" &&
		last.Style&^quoted == 0 && !strings.ContainsAny(last.Value, " \n") {
		end := d.lineAt(d.contentOffset(last)).end
		return splice{end, end, next + strings.Join(lines, next)}, nil
	}
	return splice{start, start, strings.Join(lines, next) + next}, nil
}
