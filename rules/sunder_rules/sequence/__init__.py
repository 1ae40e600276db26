"""The order in which the book's rules and the house rules apply in an exchange. It starts in `attack`."""
