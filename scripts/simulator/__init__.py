"""A simulated game night that knows what each roll was meant for, and judges what Sunder writes."""
