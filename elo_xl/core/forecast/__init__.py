"""Games to come: their chances, a season played out, and the rules that forecast best."""
