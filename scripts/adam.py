"""Adam (Kingma and Ba 2015), for the model builders that train in numpy."""

import numpy as np

from graphwsd.base.arrays import Array

_ALL = slice(None)


class Adam:
    """Updates one array of weights in place. `decay` shrinks them at each step, as in AdamW."""

    def __init__(self, weights: Array, epsilon: float, decay: float = 0.0) -> None:
        self.weights, self.epsilon, self.decay = weights, epsilon, decay
        self.mean, self.square = np.zeros((2, *weights.shape), np.float32)

    def step(self, slope: Array, rate: float, rows: Array | slice = _ALL) -> None:
        """Move some `rows` against their gradient. The moments of the others stay as they are."""
        self.mean[rows] = mean = 0.9 * self.mean[rows] + 0.1 * slope
        self.square[rows] = square = 0.99 * self.square[rows] + 0.01 * slope * slope + 1e-12
        shrunk = self.weights[rows] * (1 - rate * self.decay)
        self.weights[rows] = shrunk - rate * mean / (np.sqrt(square) + self.epsilon)
