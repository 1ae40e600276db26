"""Works out what a roll could have been meant for. Nothing here changes anything."""
