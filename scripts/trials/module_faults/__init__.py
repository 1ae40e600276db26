"""The fault run through the shipped module, in Chromium on the stand-in for Foundry."""
