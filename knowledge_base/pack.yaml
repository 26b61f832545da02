format: 3
name: built-in
