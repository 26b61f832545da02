"""Shows a report as text, HTML, Markdown, JUnit or frames. Presentation only."""
