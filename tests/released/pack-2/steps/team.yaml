call-owner:
  action: call [[owner]]
  with: {owner: the foreman}
  basis: confirmed
  source: LINE-412
