format: 3
name: line team
