"""What every other part stands on: errors, arrays, files, tables and progress."""
