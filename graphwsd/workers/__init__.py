"""Mapping work over processes or a Dask cluster. It knows nothing of what it carries."""
