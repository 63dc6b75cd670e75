"""JSON Schema: walking it, rewriting it, and carrying arguments across a rewrite. No provider is known here."""
