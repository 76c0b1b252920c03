"""Lexical chains: three algorithms over one weighted-edge query."""

from graphwsd.methods.chains.barzilay_elhadad import BarzilayElhadad
from graphwsd.methods.chains.base import ChainMethod
from graphwsd.methods.chains.galley_mckeown import Chains, GalleyMcKeown
from graphwsd.methods.chains.silber_mccoy import SilberMcCoy

__all__ = ["BarzilayElhadad", "ChainMethod", "Chains", "GalleyMcKeown", "SilberMcCoy"]
