# TensorProto.DataType, by number.
element_types: {1: float, 2: uint8, 3: int8, 4: uint16, 5: int16, 6: int32, 7: int64, 8: string, 9: bool, 10: float16,
                11: double, 12: uint32, 13: uint64, 14: complex64, 15: complex128, 16: bfloat16}

# NumPy's name for each element type, as ONNX Runtime's messages spell it.
numpy_types: {float: float32, double: float64, float16: float16, bool: bool, int8: int8, int16: int16, int32: int32,
              int64: int64, uint8: uint8, uint16: uint16, uint32: uint32, uint64: uint64}
