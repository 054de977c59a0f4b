"""What the ridge part of the penalty changes."""
