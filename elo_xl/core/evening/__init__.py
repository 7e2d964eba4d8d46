"""A club night: who is here, who plays whom, and even teams."""
