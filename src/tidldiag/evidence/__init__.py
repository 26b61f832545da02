"""Each package here turns one kind of input into events. They do not import each other."""
