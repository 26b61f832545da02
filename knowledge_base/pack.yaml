format: 2
name: built-in
