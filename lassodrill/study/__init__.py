"""Studying alone: the history, the tutor, practice, mock exams, lessons and the explorer. `web` shows them."""
