format: 1
name: a team's own rules
