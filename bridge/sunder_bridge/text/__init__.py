"""All that Sunder says: messages as data, and the catalogs that put them into words."""
