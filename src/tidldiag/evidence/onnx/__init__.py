"""Reads an ONNX model, and predicts how TIDL will divide it."""
