summary: TIDL received another input than the given one
title: accuracy is lost at `{{ change.tensor }}`, because TIDL received another input than the one that you gave
about: |
  The trace of the model's input is held against the given array. The array is taken to be right, so save it from the code
  that gives good results without TIDL. No compile option cures this.
severity: warning
when:
  change: input_differs
let:
  is_only_moved: not change.gains and not change.offsets
causes:
  - summary: the colour order is reversed, as between BGR and RGB
    confidence: certain
    if: change.arrangement == "reversed"
    because: the trace matches the given input once its channels are reversed
    evidence:
      - if: change.gains
        because: &gains the channels are multiplied by {{ change.gains }}
      - if: change.offsets
        because: &offsets the channels are shifted by {{ change.offsets }}
    fixes:
      - action: >-
          correct the colour order in the pre-processing, before the mean and scale are applied. OpenCV reads images as
          BGR. Check the calibration frames too
        snippet: image = image[:, :, ::-1]  # for an image of height x width x channels
        language: python
        basis: reproduced
  - summary: the layout differs, as between NHWC and NCHW
    confidence: certain
    if: change.arrangement in ["channels_last", "channels_first"]
    because: the trace holds the given values with the {{ change.arrangement | replace("_", " ") }}
    evidence: [{if: change.gains, because: *gains}, {if: change.offsets, because: *offsets}]
    fixes:
      - action: >-
          correct the layout in the pre-processing: transpose the image to the model's order, and copy it so that it is
          contiguous. A reshape does not move the values
        snippet: batch = numpy.ascontiguousarray(batch.transpose(0, 3, 1, 2))  # from NHWC to NCHW
        language: python
        if: change.arrangement == "channels_last"
        basis: reproduced
      - action: the model takes its channels last, so remove the change of layout from the pre-processing
        if: change.arrangement == "channels_first"
        basis: inferred
  - summary: the mean or the scale of the pre-processing differs
    confidence: certain
    if: change.arrangement == "same" and not is_only_moved
    evidence: [{if: change.gains, because: *gains}, {if: change.offsets, because: *offsets}]
    fixes:
      - action: >-
          use the same mean and scale in the pre-processing as for the given input, and apply them only once: the model
          may already hold them. Check the calibration frames too
        basis: reproduced
  - summary: the traces are of another image, or the image was resized or cropped differently
    confidence: likely
    if: change.arrangement == "unrelated" or (change.arrangement == "same" and is_only_moved)
    because: no change of colour order, layout, mean or scale explains the difference
    fixes:
      - action: >-
          run exactly the same input, and only that one, because each run overwrites the traces. If it was the same
          image, compare how the two programs resize and crop it
        basis: inferred
examples:
  fires:
    - events: [{kind: input_differs, origin: traces, location: x, fields: {tensor: x, arrangement: reversed, offsets: "-0.3, 0, 0.3"}}]
      location: x
      says: [BGR, "shifted by -0.3, 0, 0.3"]
    - events: [{kind: input_differs, origin: traces, location: x, fields: {tensor: x, arrangement: channels_last}}]
      location: x
      says: ascontiguousarray
    - events: [{kind: input_differs, origin: traces, location: x, fields: {tensor: x, arrangement: channels_first}}]
      location: x
      says: remove the change of layout
    - events: [{kind: input_differs, origin: traces, location: x, fields: {tensor: x, arrangement: same, gains: "255"}}]
      location: x
      says: multiplied by 255
    - events: [{kind: input_differs, origin: traces, location: x, fields: {tensor: x, arrangement: unrelated}}]
      location: x
      says: another image
  silent:
    - events: [{kind: accuracy_measured, origin: traces, fields: {output: y, output_db: 30.0, is_lost: 0}}]
