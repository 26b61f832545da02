summary: an input image was not read
title: the program could not read an input image
severity: error
recognises: family
when:
  fault: {level: error, where: {family: image-empty}}
explains: [aftermath]
causes:
  - summary: the image's path is wrong, the file is cut short or in another format, or the camera gave no frame
    confidence: likely
    because: OpenCV goes on with an empty image when it cannot read one, and Pillow refuses a file that is not an image
    fixes:
      - action: print each path before the program reads it, and check that file from the program's working directory
        basis: inferred
      - action: if the program reads every file in a folder, make it skip the files that are not images
        basis: inferred
examples:
  fires:
    - log: |
        libtidl_onnxrt_EP loaded 0x2c41f7a0
        Traceback (most recent call last):
        cv2.error: OpenCV(4.8.1) resize.cpp:4062: error: (-215:Assertion failed) !ssize.empty() in function 'resize'
      line: 3
      says: print each path
  silent:
    - log: "cv2.error: OpenCV(4.8.1) resize.cpp:4062: error: (-215:Assertion failed) !ssize.empty() in function 'resize'"
