"""The formats in which the table's state is stored, apart from the classes that work with it.

Users keep this data for good. A key here is never renamed, and a format changes only with a migration.
"""
