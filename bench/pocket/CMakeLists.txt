# The pocket runtime, in emulated cycles.
