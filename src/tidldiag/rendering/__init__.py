"""Stage 5: a report to text, JSON, HTML, Markdown and JUnit. Presentation only."""
