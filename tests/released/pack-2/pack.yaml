format: 2
name: line team
