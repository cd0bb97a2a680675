"""The Python interface, which `referee` exports and the commands use."""
