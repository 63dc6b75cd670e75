"""The closed vocabulary of checks that rules are written in."""
