belt_was_oiled:
  about: the belt was oiled in this run
  any: {contains: belt oiled}
