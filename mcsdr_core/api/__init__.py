"""The commands as Python functions. Each calls what its command calls, and gives DataFrames back."""
