package main

import "github.com/spf13/cobra"

func offloadCommands(*cli) []*cobra.Command { return nil }
