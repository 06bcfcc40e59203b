package describe

import (
	"slices"
	"strings"
)

// Item is one thing that must exist outside Git.
type Item struct {
	Topic  string `json:"topic"`
	Title  string `json:"title"`
	Detail string `json:"detail,omitempty"`
	// Commands are for a POSIX shell that is logged in to the hub.
	Commands []string `json:"commands,omitempty"`
	// Object is set for a Secret or a ConfigMap, and Record for a DNS record.
	Object *Needed  `json:"object,omitempty"`
	Record *Record  `json:"record,omitempty"`
	Text   ItemText `json:"-"`
}

// ItemText is an item as people read it, with what they must do apart from what they may want to know.
type ItemText struct {
	Title string
	// Brief is the start of the item's Detail, and all that somebody needs in order to do it.
	Brief string
	// Actions are the commands that do it, and Checks only show whether it is done.
	Actions, Checks []string
}

// item returns what the short form shows.
func item(topic, title, brief string, actions ...string) Item {
	return Item{Topic: topic, Title: title, Detail: brief, Commands: actions, Text: ItemText{Title: title, Brief: brief, Actions: actions}}
}

// explained adds sentences for the verbose form.
func (i Item) explained(text string) Item {
	i.Detail = sentences(i.Detail, text)
	return i
}

// checkedBy adds commands for the verbose form.
func (i Item) checkedBy(commands ...string) Item {
	i.Commands, i.Text.Checks = slices.Concat(i.Commands, commands), slices.Concat(i.Text.Checks, commands)
	return i
}

// sentences joins those that are not empty.
func sentences(parts ...string) string {
	return strings.Join(slices.DeleteFunc(parts, func(part string) bool { return part == "" }), " ")
}
