"""TFLite models, as TIDL's delegate divides and imports them."""
