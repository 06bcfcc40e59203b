# There are no defaults. Each file in ../values is complete, so a missing one can never render over a live cluster.
{}
