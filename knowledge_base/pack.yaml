format: 1
name: built-in
