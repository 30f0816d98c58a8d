# The pocket runtime, built natively and embedded for export.
