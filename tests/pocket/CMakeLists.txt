# The pocket runtime, on an emulated 6502.
