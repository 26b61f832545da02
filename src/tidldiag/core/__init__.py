"""Plain data: events, the parts of a report, errors and limits. It imports nothing else of tidldiag."""
