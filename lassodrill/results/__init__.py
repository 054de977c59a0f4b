"""What `grade` gives back: JSON, the gradebook, import files, the review sheet, feedback and the class report."""
