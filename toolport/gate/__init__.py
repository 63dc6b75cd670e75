"""The CI gate: configuration, the baseline, and what counts as a regression."""
