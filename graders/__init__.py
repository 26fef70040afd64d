"""Pure scoring: plain values in, plain values out."""
