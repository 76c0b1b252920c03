"""The Lesk family: the sense whose gloss has most in common with the context."""

from graphwsd.methods.lesk.extended import ExtendedLesk
from graphwsd.methods.lesk.overlap import IdfLesk, OriginalLesk, SimplifiedLesk

__all__ = ["ExtendedLesk", "IdfLesk", "OriginalLesk", "SimplifiedLesk"]
