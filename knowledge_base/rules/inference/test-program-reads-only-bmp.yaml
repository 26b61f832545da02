summary: TI's test program is built without OpenCV, and reads only BMP images
title: TI's test program reads only BMP images here, so it ran without the input and the results are wrong
severity: error
when:
  failure: {kind: test_app_image_refused, all: true}
explains: [aftermath]
causes:
  - summary: "`inData` names a JPEG or PNG image, or raw data while `inFileFormat` is 0 or 2"
    confidence: likely
    because: the program for the board has no image library, and goes on after this line
    fixes:
      - action: for raw data, set `inFileFormat` to 1. For images, convert them to 24-bit BMP files, and name those
        basis: reproduced
  - summary: the list that `inData` names is empty, or has fewer lines than `numFrames`
    confidence: possible
    because: the program then takes whatever is in its memory for the name of an image
    fixes:
      - {action: "write the absolute path of one image on each line of the list, for each of the frames", basis: inferred}
examples:
  fires:
    - {log: "jpg file read not supported. Only BMP file read is supported in target", line: 1, says: 24-bit BMP}
  silent:
    - log: "Processing config file #0 : run_lanes.txt"
