"""Chat cards: what they say (the views), and how they are drawn (one template)."""
