"""What the layouts of Game Aid share: the lists of 0.18, which 1.0 keeps as views, statuses and rolls."""
