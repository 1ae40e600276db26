"""Gets the Foundry module to Foundry: as a manifest and a zip, or copied into its data folder."""
