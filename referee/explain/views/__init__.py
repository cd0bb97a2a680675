"""`story` puts a ruling's words together once; the three views lay them out."""
