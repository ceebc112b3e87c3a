"""Reading the pupils' names from a class list, as school systems and teachers really save it.

`files` turns a file into tables. `reading` finds the names in one, with the help of `headings`,
`columns` and `rows`. Whatever is not certain becomes a `Doubt`, which the teacher has to settle.
"""
