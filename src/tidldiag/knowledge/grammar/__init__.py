"""The grammar files, compiled into messages that can be found in a line."""
