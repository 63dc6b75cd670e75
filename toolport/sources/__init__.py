"""Files and containers become JSON values; pointers become lines and columns."""
