"""Answers `tidldiag explain`: pages for rules, statuses, SoCs, releases, options and topics, and a search of them."""
