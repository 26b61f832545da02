"""Fills the cache with all that is built in. The build runs this, and ships the result."""

from tidldiag.knowledge.grammar.file_parser import FILE_GRAMMARS, file_table
from tidldiag.knowledge.packs import load_knowledge

if __name__ == "__main__":
    dict(load_knowledge().tables)
    for path in FILE_GRAMMARS.glob("*.lark"):
        file_table(path.stem)
