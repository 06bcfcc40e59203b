package main

import (
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"

	"github.com/spf13/cobra"

	"github.com/hcpfleet/hcpfleet/generator"
)

func (a *app) schemaCommand() *cobra.Command {
	var write bool
	names := []string{"fleet", "cluster"}
	command := &cobra.Command{
		Use:       "schema [fleet|cluster]",
		Short:     "Print the JSON Schema of fleet.yaml (the default) or of a cluster file",
		Args:      cobra.MaximumNArgs(1),
		ValidArgs: names,
		RunE: func(_ *cobra.Command, args []string) error {
			if len(args) == 0 {
				args = names
			}
			if write {
				return a.writeSchemas(args)
			}
			schema, err := generator.Schema(args[0])
			if err != nil {
				return err
			}
			_, err = a.stdout.Write(schema)
			return err
		},
	}
	command.Flags().BoolVar(&write, "write", false, "update the fleet's schemas/ folder, which editors read, instead of printing a schema")
	return command
}

func (a *app) writeSchemas(names []string) error {
	if _, err := fs.Stat(a.workTree(), "fleet.yaml"); err != nil {
		return a.noFleet(a.workTree())
	}
	for _, name := range names {
		schema, err := generator.Schema(name)
		if err != nil {
			return err
		}
		file := "schemas/" + name + ".schema.json"
		if err := os.Remove(filepath.Join(a.dir, file)); err != nil && !errors.Is(err, fs.ErrNotExist) {
			return err
		}
		if err := createFile(filepath.Join(a.dir, file), schema); err != nil {
			return err
		}
		fmt.Fprintln(a.stdout, "Wrote", file)
	}
	return nil
}
