"""The loops that numba compiles. Only the functions that need them import them."""
