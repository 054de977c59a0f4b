"""What the Moodle and Canvas writers share: a part's answers as those systems can mark them, and its wording."""
