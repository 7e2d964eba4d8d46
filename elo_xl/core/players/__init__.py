"""Who a name stands for, how it is shortened, and what a list says of a player."""
