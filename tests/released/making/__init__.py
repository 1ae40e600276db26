"""The makers of the released samples. tests/released/README.md says when to run them."""
