"""The fixes that rules name. Each decides the outcome of its own occurrence."""
