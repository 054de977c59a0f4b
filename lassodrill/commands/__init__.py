"""One click command a module. Each imports its work only when run, so that `--help` is quick."""
