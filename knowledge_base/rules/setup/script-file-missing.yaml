summary: one of TI's scripts cannot find a file
title: "the script cannot find {{ gone.message.split('directory: ') | last if gone.message else 'a file' }}"
severity: error
general: true
when:
  gone: {kind: python_exception, where: {exception: FileNotFoundError}}
if: tidl_ran or in_ti_script
explains: [aftermath]
causes:
  - summary: the compile did not write this file
    confidence: possible
    if: '"artifacts" in gone.text or "tempDir" in gone.text or "param.yaml" in gone.text'
    because: the path is among a model's artifacts, which exist only after a compile that finished
    fixes:
      - action: compile the model first, and give tidldiag the log of that compile
        basis: inferred
  - summary: the path is relative, and the script was started from another folder
    confidence: possible
    if: "\": '\" in gone.message and \": '/\" not in gone.message"
    because: TI's examples find their models and images through paths such as `../../../test_data`
    fixes:
      - action: change to the script's own folder, and run it from there
        basis: inferred
  - summary: the file was never downloaded or copied, or the configuration misnames it
    confidence: possible
    because: Python found nothing at that path
    fixes:
      - action: correct the path in the model's configuration, or put the file there
        basis: inferred
examples:
  fires:
    - log: |
        File "onnxrt_ep.py", line 140, in infer_image
        FileNotFoundError: [Errno 2] No such file or directory: '../../../test_data/road.jpg'
      line: 2
      says: [cannot find '../../../test_data/road.jpg', another folder]
  silent:
    - log: |
        File "backup.py", line 14, in main
        FileNotFoundError: [Errno 2] No such file or directory: 'notes.txt'
