summary: our labels file is missing
title: the labels file is missing
severity: error
when:
  fault: {kind: python_exception, where: {exception: FileNotFoundError, message: {ends_with: "labels.txt'"}}}
collect:
  - action: copy the labels file beside the model
examples:
  fires:
    - {log: "FileNotFoundError: [Errno 2] No such file or directory: 'models/labels.txt'", line: 1}
  silent:
    - log: "FileNotFoundError: [Errno 2] No such file or directory: 'notes.txt'"
