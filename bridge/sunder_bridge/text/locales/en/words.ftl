### Words and small patterns that the other sentences are built from.
### A figure that is a list is joined by its sentence's .separator, or else by list-separator.

list-separator = ,{" "}
list = { $items }
list-either = { $others } or { $last }
