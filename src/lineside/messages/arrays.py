"""Names for the array types that pass between the parts."""

from typing import Any, TypeAlias

import numpy as np
from numpy.typing import NDArray

Floats: TypeAlias = NDArray[np.floating[Any]]
Ints: TypeAlias = NDArray[np.integer[Any]]
Bools: TypeAlias = NDArray[np.bool_]
# Grey (height, width) or BGR (height, width, 3). OpenCV's stubs promise no dtype.
Picture: TypeAlias = NDArray[Any]
