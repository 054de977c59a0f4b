"""What the PDF and HTML writers are made of."""
