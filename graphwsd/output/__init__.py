"""Writers, pictures and pages."""
