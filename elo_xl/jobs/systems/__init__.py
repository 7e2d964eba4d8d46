"""`pair` under the rule system: a round of a Swiss, a whole round robin or a whole bracket."""
