"""The pages of `lassodrill practice`: a Flask app over `lassodrill.study`."""
