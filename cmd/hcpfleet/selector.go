package main

import (
	"errors"

	"github.com/spf13/cobra"
)

// selector is a flag that may be given once. If a second one replaced the first, it would choose more clusters than were meant.
type selector struct {
	text  *string
	isSet bool
}

func (s *selector) String() string { return *s.text }
func (s *selector) Type() string   { return "string" }

func (s *selector) Set(text string) error {
	if s.isSet {
		return errors.New("pass one selector, and join its parts with commas, as in -l env=dev,ring=2")
	}
	*s.text, s.isSet = text, true
	return nil
}

func selectorFlag(command *cobra.Command, text *string, usage string) {
	command.Flags().VarP(&selector{text: text}, "selector", "l", usage)
}
