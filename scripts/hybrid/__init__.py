"""The parts of `scripts.build_hybrid`. They need the extra `train`."""
