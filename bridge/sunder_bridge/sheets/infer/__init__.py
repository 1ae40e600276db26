"""Works out gear, armor and traits from a sheet's rows, and marks each guess."""
